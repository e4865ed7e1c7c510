import { fold } from "../../core/names.js";
import { type Combatant, type Item, isWithParty, type Sheet } from "../combatant.js";
import type { AttackType } from "../entries/attack-type.js";
import type { Gear } from "../entries/gear.js";
import { canBeTargeted, enemiesOf, type Field } from "../play.js";

const PER_STEP = 10;
const CROWDED = 15;

export function distanceBetween(field: Field | undefined, a: Combatant, b: Combatant): number {
  return field?.board ? field.board.distance(a, b) : sidesApart(field, a, b);
}

/** The encounter's distance lies between the two sides; friends are always at hand. On a binding map it is 0. */
export function sidesApart(field: Field | undefined, a: Combatant, b: Combatant): number {
  return field && isWithParty(a) !== isWithParty(b) ? field.encounter.distance : 0;
}

/** What the distance takes off a blow's offence. A melee blow that the GM rules across it loses nothing. */
export function rangePenalty(
  field: Field | undefined,
  who: Combatant,
  type: AttackType,
  distance: number,
): number {
  if (field?.board && type.name === "projected" && isEngaged(field, who))
    return CROWDED + Math.max(distance - 1, 0) * PER_STEP;
  if (distance > 0) return type.reach > 0 ? (distance - 1) * PER_STEP : 0;
  if (!field || field.board || type.name !== "projected") return 0;
  const ahead = (isWithParty(who) ? field.party : field.foes).filter(
    (other) => other === who || canBeTargeted(other),
  );
  return ahead.slice(0, 2).some(({ id }) => id === who.id) ? CROWDED : 0;
}

function isEngaged(field: Field, who: Combatant): boolean {
  return enemiesOf(field, who).some((enemy) => distanceBetween(field, who, enemy) === 0);
}

/** What a shot or a spell loses to its target's cover, on a binding map. */
export function coverOf(field: Field | undefined, who: Combatant, target: Combatant): number {
  const board = field?.board;
  return board ? board.cover(board.squareOf(who), board.squareOf(target)) : 0;
}

export function needsAmmunition(weapon: Gear | undefined): weapon is Gear & { ammunition: string } {
  return weapon?.type === "projected" && weapon.ammunition !== undefined;
}

/** The first stack in the pack that the weapon can shoot. */
export function ammunitionFor({ items }: Sheet, weapon: Gear | undefined): Item | undefined {
  if (!needsAmmunition(weapon)) return undefined;
  const wanted = fold(weapon.ammunition);
  return items.find(
    ({ gear }) => gear.type === "ammunition" && fold(gear.ammunition ?? gear.name) === wanted,
  );
}
