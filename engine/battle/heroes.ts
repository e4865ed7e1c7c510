import type { Table } from "../core/json.js";
import { listed } from "../core/names.js";
import { type Battle, type BattleDice, betweenTurns, note, record, unitOf } from "./battle.js";
import { withdraw } from "./combat/losses.js";
import { flee } from "./combat/morale.js";
import type { UnitAffliction } from "./effects.js";
import { afflictUnit, effectsOn } from "./effects.js";
import { type BattleEvent, GM_ALONE } from "./events.js";
import { isEnemy } from "./force.js";
import type { Hooks } from "./hooks.js";
import { rout } from "./nerve/rout.js";
import { breaks } from "./nerve/shock.js";
import { gapBetween } from "./ranks/blocks.js";
import { reindex } from "./sight/sighting.js";
import type { Unit } from "./unit.js";
import { appraise } from "./values.js";

/** Two units that the GM left to fight it out are not offered again for so long. */
const LEFT_ALONE = 300;
/** Metres between two units' edges within which they are in contact. */
const ARMS_LENGTH = 10;

/** A meeting of a unit that carries characters with an enemy. */
interface Meeting {
  second: number;
  unit: number;
  enemy: number;
}

function meetingsOf({ annex }: Battle): Table<Meeting> {
  return (annex.meetings ?? {}) as Table<Meeting>;
}

/** The turn stops before the first blow of a melee with characters in it, so that the GM can open it. */
export const HERO_HOOKS = {
  melee(battle, attacker, defender) {
    if (attacker.characters.length + defender.characters.length === 0) return false;
    const [unit, enemy] = attacker.characters.length > 0 ? [attacker, defender] : [defender, attacker];
    const key = [unit.id, enemy.id].sort().join(" ");
    const since = battle.second - (meetingsOf(battle)[key]?.second ?? -Infinity);
    if (since <= LEFT_ALONE) return since === 0;
    battle.annex.meetings = {
      ...meetingsOf(battle),
      [key]: { second: battle.second, unit: unit.id, enemy: enemy.id },
    };
    const text = `${unit.name}, with ${listed(unit.characters)}, meets ${enemy.name} hand to hand.`;
    record(battle, { type: "note", force: GM_ALONE, text });
    return true;
  },
  second(battle) {
    if (!battle.annex.untold) return;
    for (const event of battle.annex.untold as BattleEvent[])
      if (battle.turn.record) battle.turn.events.push({ ...event, second: battle.second });
    delete battle.annex.untold;
  },
  struck(battle, { name, number, characters }) {
    if (number > 0 || characters.length === 0) return;
    const text = `${name} fell around ${listed(characters)}, whose fate is for the GM to rule.`;
    record(battle, { type: "note", force: GM_ALONE, text });
  },
} satisfies Hooks;

/** The units whose meetings stopped the last turn. */
export function freshMeetings(battle: Battle): Unit[] {
  const fresh = Object.values(meetingsOf(battle)).filter(({ second }) => second === battle.second);
  return [...new Set(fresh.flatMap(({ unit }) => unitOf(battle, unit) ?? []))].filter(({ live }) => live);
}

/** Its enemies within arm's length, and any that it has just met; nearest first. */
export function inMeleeWith(battle: Battle, unit: Unit): Unit[] {
  const met = Object.values(meetingsOf(battle)).filter(({ second }) => second === battle.second);
  const gap = (other: Unit): number => gapBetween(unit, other);
  return battle.units
    .filter((other) => other.live && other.force !== unit.force && other.realm === unit.realm)
    .filter(
      (other) =>
        met.some((one) => one.unit === unit.id && one.enemy === other.id) ||
        (gap(other) <= ARMS_LENGTH &&
          Math.abs(other.altitude - unit.altitude) <= ARMS_LENGTH &&
          (isEnemy(unit.force, other.force.number) || isEnemy(other.force, unit.force.number))),
    )
    .sort((a, b) => gap(a) - gap(b) || a.id - b.id);
}

/** What an encounter did to one of the two units. */
export interface Aftermath {
  unit: number;
  dead: number;
  /** The share of its hp that the worst-hurt survivor has lost. */
  wound?: number;
  fled: boolean;
  /** Characters who died. */
  lost: string[];
  /** The share of those who fought for it that fell, and the effects that most of the rest have gained. */
  fallen: number;
  gained: UnitAffliction[];
}

/** Shock: for a side of which all fell, and for one whose enemy did. A character's death adds to its own. */
const SWAY = { lost: 45, won: 30, hero: 25 };

/** Writes an encounter's casualties, wounds, effects and flight back, between two turns. The next one's history tells of it. */
export function writeBack(battle: Battle, sides: readonly [Aftermath, Aftermath], dice: BattleDice): void {
  battle.turn = { ...betweenTurns(), dice, record: true };
  for (const [at, { unit: id, dead, wound, fled, lost, fallen, gained }] of sides.entries()) {
    const [unit, enemy] = [unitOf(battle, id), unitOf(battle, sides[1 - at]?.unit)];
    if (!unit?.live || !enemy) continue;
    const count = Math.min(dead, unit.number);
    if (count > 0) note(battle, unit, "losses", { count });
    unit.number -= count;
    unit.dead += count;
    if (wound !== undefined) unit.wound = wound * unit.damagePoints;
    unit.characters = unit.characters.filter((name) => !lost.includes(name));
    appraise(unit);
    // No time has passed for those that it brought to the encounter.
    const had = new Set(effectsOn(battle, unit).map(({ effect }) => effect.name));
    const fresh = gained.filter(({ effect }) => !had.has(effect.name));
    if (fresh.length > 0) afflictUnit(battle, unit, fresh);
    if (battle.full) {
      const other = sides[1 - at] as Aftermath;
      unit.shock = Math.max(0, unit.shock - SWAY.won * (other.fled ? 1 : other.fallen));
      unit.jolt += SWAY.lost * fallen + SWAY.hero * lost.length;
    }
    if (unit.number === 0) {
      note(battle, unit, "destroyed");
      withdraw(battle, unit, "destroyed");
    } else if (battle.full && (breaks(battle, unit) || fled)) rout(battle, unit);
    else if (fled) flee(battle, unit, enemy);
  }
  battle.annex.untold = [...((battle.annex.untold ?? []) as BattleEvent[]), ...battle.turn.events];
  reindex(battle);
  battle.turn = betweenTurns();
}
