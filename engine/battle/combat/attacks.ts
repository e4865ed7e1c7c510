import { terrainAt } from "../../map/terrain.js";
import type { Battle } from "../battle.js";
import type { Contact } from "../contact.js";
import { realmOf } from "../field.js";
import type { Armament } from "../kit.js";
import type { Block } from "../ranks/blocks.js";
import { gapBetween } from "../ranks/blocks.js";
import { ALOFT, type Arm, type Unit } from "../unit.js";
import { armourAgainst, expectedDamage, loaded, piecesOf } from "../values.js";

/** What a range is measured to: a unit, or what is known of one. */
export type Body = Block & Pick<Contact, "altitude">;

/** Between the edges of two units in melee, and otherwise between their middles. */
export function rangeTo(unit: Unit, body: Body, melee: boolean): number {
  const across = melee
    ? Math.max(0, gapBetween(unit, body))
    : Math.sqrt((body.x - unit.x) ** 2 + (body.y - unit.y) ** 2);
  const up = Math.max(0, Math.abs(body.altitude - unit.altitude) - (melee ? unit.height : 0));
  return up === 0 ? across : Math.sqrt(across * across + up * up);
}

export function usable(battle: Battle, unit: Unit, arm: Arm): boolean {
  const { armament } = arm;
  if (!loaded(arm) || (armament.indirect && piecesOf(armament, unit.number) === 0)) return false;
  if (unit.silenced && armament.attack.mode === "magical") return false;
  const works = armament.worksIn?.[unit.realm];
  return !works || works[terrainAt(realmOf(battle.field, unit.realm).ground, unit.x, unit.y)] === 1;
}

export function mayTarget(
  armament: Armament,
  { altitude, between }: Pick<Contact, "altitude" | "between">,
): boolean {
  return between ? armament.hitsInterstice : altitude > ALOFT ? armament.hitsAir : armament.hitsGround;
}

/** Smoke alone is laid on purpose, and is never the choice against an enemy. */
export function harmful({ indirect, blast, attack }: Armament): boolean {
  return !indirect || !!blast?.dice || !!attack.script || !!attack.magic;
}

export function orderedArm({ arms, orderedAttack }: Unit): Arm | undefined {
  // An index of −1 would take the slow way, as a property's name.
  return orderedAttack < 0 ? undefined : arms[orderedAttack];
}

/** Whether the unit would pick this of its attacks against a contact. */
export function serves(battle: Battle, unit: Unit, choice: number, contact: Contact): boolean {
  const arm = unit.arms[choice] as Arm;
  const ordered = orderedArm(unit);
  if (ordered && usable(battle, unit, ordered) ? arm !== ordered : !harmful(arm.armament)) return false;
  return mayTarget(arm.armament, contact) && usable(battle, unit, arm);
}

/** Makes current the attack with the most expected damage from here or, if none reaches, the longest. */
export function chooseAttack(battle: Battle, unit: Unit, contact: Contact): void {
  let most = -Infinity;
  for (let choice = 0; choice < unit.kit.choices; choice++) {
    if (!serves(battle, unit, choice, contact)) continue;
    const { armament } = unit.arms[choice] as Arm;
    const range = rangeTo(unit, contact, armament.melee);
    let worth = -1 / (1 + armament.reach);
    if (range <= armament.reach) {
      worth = 0;
      for (const index of armament.chain) {
        const linked = unit.arms[index] as Arm;
        const armour = contact.kit ? armourAgainst(contact.kit, linked.armament) : 0;
        if (loaded(linked)) worth += expectedDamage(linked.armament, unit.number, range, armour);
      }
    }
    if (worth <= most) continue;
    most = worth;
    unit.current = choice;
  }
}

export function prepared(battle: Battle, unit: Unit, { ready }: Armament): boolean {
  return ready === 0 || (unit.alertSince >= 0 && battle.second - unit.alertSince >= ready);
}
