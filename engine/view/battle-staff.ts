import { type Battle, unitOf } from "../battle/battle.js";
import { effectsOn } from "../battle/effects.js";
import type { Outfit } from "../battle/kit.js";
import type { Seat } from "../battle/orders/order.js";
import { planOfUnit } from "../battle/setup/plans.js";
import type { UnitPlan } from "../battle/setup/scenario.js";
import type { Unit } from "../battle/unit.js";
import { isOutOfBattle } from "../battle/unit.js";
import { fold } from "../core/names.js";
import { timeLeft } from "../effects/stacking.js";
import type { Audience } from "../map/map.js";
import type { Onlooker, SeenBattle, SeenForce, SeenUnit } from "./battle.js";
import type { Summary } from "./battle-history.js";
import { summaryOf } from "./battle-history.js";

/** The one who sees the whole field. */
export const UMPIRE: Onlooker = { gm: true };

/** "Red", or for the commander of a part of it, "Red: Left Wing". Only that force may be told the part. */
export function seatName(battle: Battle, { force, unit }: Pick<Seat, "force" | "unit">): string {
  return [battle.forces[force]?.plan.name, unitOf(battle, unit)?.name].filter(Boolean).join(": ");
}

export function forceSeen(
  { forces }: Pick<SeenBattle, "forces">,
  number: number | undefined,
): SeenForce | undefined {
  return forces.find((force) => force.number === number);
}

/** Whether something that is drawn on a map belongs in a picture. */
export function admits(audience: Audience, picture: SeenBattle): boolean {
  const own = forceSeen(picture, picture.force);
  return (
    !own ||
    audience === "all" ||
    (audience !== "gm" && audience.some((name) => fold(name) === fold(own.name)))
  );
}

export interface BattleStanding {
  seconds: number;
  over: boolean;
  /** `number` is the members left, with reinforcements to come. */
  forces: Pick<Summary["forces"][number], "name" | "number" | "dead" | "fled" | "captured">[];
}

/** For the umpire, and for everybody once the battle is over. */
export function standingOf(battle: Battle): BattleStanding {
  const { seconds, over, forces } = summaryOf(battle, UMPIRE);
  return {
    seconds,
    over,
    forces: forces.map(({ name, number, dead, fled, captured }) => ({ name, number, dead, fled, captured })),
  };
}

/** The name of a friend that a unit in a picture refers to. */
export function friendName(battle: Battle, id: number | undefined): string | undefined {
  return unitOf(battle, id)?.name;
}

/** A unit's target: its contact's number, or in the whole picture its true name. */
export function targetName(
  battle: Battle,
  picture: Pick<SeenBattle, "force">,
  { force, target }: Pick<SeenUnit, "force" | "target">,
): string | undefined {
  if (target === undefined) return undefined;
  return picture.force === undefined ? battle.forces[force]?.contacts[target - 1]?.unit.name : `#${target}`;
}

const FIGURES = [
  "damagePoints",
  "intelligence",
  "secrecy",
  "hide",
  "supplyType",
  "offence",
  "defenceValue",
  "formation",
] as const;

/** The figures of a unit in one's picture that only its card shows. */
export interface Dossier
  extends Pick<Unit, (typeof FIGURES)[number]>,
    Pick<Outfit, "movement" | "defence" | "tactics"> {
  morale?: number;
  effects: { name: string; rounds?: number }[];
}

export function dossierOf(battle: Battle, { id }: SeenUnit): Dossier {
  const unit = unitOf(battle, id) as Unit;
  const { movement, defence, tactics } = unit.kit.outfit;
  const figures = Object.fromEntries(FIGURES.map((key) => [key, unit[key]])) as Pick<
    Unit,
    (typeof FIGURES)[number]
  >;
  const effects = effectsOn(battle, unit).map((active) => ({
    name: active.effect.name,
    rounds: timeLeft(active),
  }));
  return { ...figures, movement, defence, tactics, morale: unit.kit.tactics.morale, effects };
}

/** The units of a picture that are left, as an order of battle. */
export function plansSeen(battle: Battle, { units }: SeenBattle): UnitPlan[] {
  return units.flatMap(({ id, presence }) =>
    isOutOfBattle(presence) ? [] : planOfUnit(battle, unitOf(battle, id) as Unit),
  );
}
