import type { Skill } from "../../effects/effect.js";
import type { Actor } from "../abilities/hindrance.js";
import { followSources } from "../abilities/sources.js";
import type { Character } from "../combatant.js";
import type { Material } from "../entries/gear.js";
import { whoIs } from "../events.js";
import { asShield, inHand, isWeapon } from "../gear/hands.js";
import { takeOut } from "../gear/pack.js";
import type { Play } from "../play.js";
import { sidesOf, woundOf } from "./blow.js";

/** What each material shrugs off. */
const TOUGHNESS: Record<Material, number> = { wood: 3, "covered-wood": 4, metal: 6 };

/** A blocked blow's light wound, less what the material takes, comes off the shield. */
export function batter(
  play: Play,
  who: Character,
  by: Actor,
  blow: { damage: number; slot: string; die?: number },
): void {
  const shield = asShield(inHand(who.sheet, "left"));
  if (!shield) return;
  practise(who, "shield");
  if (isWeapon(shield.item.gear)) return;
  const die = blow.die ?? play.dice.roll(sidesOf(blow.damage), by.who.seat, by.member, `shield ${blow.slot}`);
  const lost = Math.min(woundOf("light", die, blow.damage, TOUGHNESS[shield.material]), shield.strength);
  if (lost === 0) return;
  const { item } = shield;
  item.battered = (item.battered ?? 0) + lost;
  play.emit({ type: "shield", who: whoIs(who), item: item.gear.name, lost, left: shield.strength - lost });
  if (lost < shield.strength) return;
  takeOut(who.sheet.items, item);
  followSources(play, who);
}

export function practise({ sheet }: Character, skill: Skill): void {
  if (!sheet.practised.includes(skill)) sheet.practised.push(skill);
}
