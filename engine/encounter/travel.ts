import { rollAmount } from "../core/amount.js";
import { RESTED } from "../effects/expiry.js";
import { isLasting } from "../effects/stacking.js";
import { relieveAll } from "./abilities/afflict.js";
import { followSources } from "./abilities/sources.js";
import type { Character, Combatant } from "./combatant.js";
import { isStanding } from "./combatant.js";
import { type EncounterEvent, whoIs } from "./events.js";
import { encumbranceOf } from "./gear/encumbrance.js";
import { d100, lookUp, type Play, present } from "./play.js";
import { healthOf, regroup } from "./roster/groups.js";
import { revive } from "./roster/revival.js";
import { isNearDeath, maxHpOf, statsOf } from "./stats.js";
import { tick } from "./tick.js";

export const STEP_LIMIT = 100_000;
const GROWTH = 2;

type Happening = Parameters<Play["emit"]>[0];

/** Every so many steps, a walker whose effects have come to a balance is left alone. */
const STRETCH = 100;

/** How many steps can pass before anything happens to it: `Infinity` if nothing ever will. */
function quietSteps({ status, parts, recharging }: Combatant): number {
  if (status === "dead") return Infinity;
  let quiet = recharging.length > 0 ? 0 : Infinity;
  for (const { effect, left = Infinity, age } of parts.flatMap(({ effects }) => effects)) {
    const due = effect.hp === undefined && effect.mp === undefined ? Infinity : (effect.modulo ?? 1) - age;
    quiet = Math.min(quiet, effect.expiry === "round" ? 0 : Math.min(left, due) - 1);
  }
  return Math.max(quiet, 0);
}

/** How it stands, for comparing one stretch with the next. Nothing, if the next stretch may go otherwise. */
function balanceOf({ parts, recharging }: Combatant): string | undefined {
  const even = parts.every(({ effects }) =>
    effects.every(({ effect, left }) => left === undefined && STRETCH % (effect.modulo ?? 1) === 0),
  );
  return even && recharging.length === 0
    ? parts.map(({ count, hp, mp, temporaryHp }) => [count, hp, mp, temporaryHp]).join()
    : undefined;
}

/** Its hp are all but gone, or its effects could take the rest in one step. */
function isInPeril({ state }: Play, who: Combatant): boolean {
  return who.parts.some((part) => {
    const worst = part.effects.reduce(
      (sum, { effect }) =>
        sum -
        Math.min(
          rollAmount(effect.hp ?? 0, (sides) => sides),
          0,
        ),
      0,
    );
    return part.count > 0 && (part.hp <= worst || isNearDeath(part.hp, maxHpOf(who, state.settings, part)));
  });
}

/** The effects on it that the party knows of, and that no item, place or nature holds on. */
function ailmentsOf({ parts }: Combatant): string[] {
  const own = parts
    .flatMap(({ effects }) => effects)
    .filter(({ secret, sources }) => !secret && !sources.some(isLasting));
  return [...new Set(own.map(({ effect }) => effect.name))];
}

/** Walks so many steps, or to one that leaves somebody near death. Each effect's ticks are told as one sum. */
export function travel(play: Play, asked: number): void {
  const told: Happening[] = [];
  const sums = new Map<string, Extract<EncounterEvent, { type: "change" }>>();
  let stopped = false;
  const emit = (event: Happening): void => {
    stopped ||= event.type === "fall";
    if (event.type !== "change") return void told.push(event);
    const key = `${event.who.name}|${event.stat}|${event.cause}`;
    const sum = sums.get(key);
    if (sum) Object.assign(sum, { amount: sum.amount + event.amount, health: event.health });
    else told.push(sums.set(key, event).get(key) ?? event);
  };
  const road = { ...play, emit };
  const balances = new Map<Combatant, string | undefined>();
  let walkers = present(play.state);
  let steps = 0;
  while (steps < asked && !stopped && walkers.length > 0) {
    const stride = Math.min(
      1 + Math.min(...walkers.map(quietSteps)),
      asked - steps,
      STRETCH - (steps % STRETCH),
    );
    steps += stride;
    for (const who of walkers) {
      const before = healthOf(who, play.state.settings).hp;
      tick(road, who, stride);
      if (!isStanding(who) || healthOf(who, play.state.settings).hp >= before || !isInPeril(play, who))
        continue;
      stopped = true;
      told.push({ type: "ailing", who: whoIs(who), effects: ailmentsOf(who), nearDeath: true });
    }
    if (steps % STRETCH > 0 && steps > stride) continue;
    walkers = walkers.filter((who) => {
      const balance = steps % STRETCH === 0 ? balanceOf(who) : undefined;
      const settled = balance !== undefined && balance === balances.get(who);
      balances.set(who, balance);
      return !settled && quietSteps(who) < Infinity;
    });
  }
  play.emit({ type: "time", passed: "travel", steps: stopped ? steps : asked, asked });
  for (const event of told) play.emit(event);
}

/** The party leaves the dungeon: the area is behind it, and effects up to level 4 end. */
export function exit(play: Play): void {
  play.emit({ type: "time", passed: "exit" });
  play.state.party.area = [];
  for (const who of present(play.state)) relieveAll(play, who, RESTED);
  for (const who of lookUp(play.state, play.state.party.order)) followSources(play, who);
}

/** A rest ends effects up to level 4, restores hp, mp and uses, and lets practised skills grow. */
export function rest(play: Play): void {
  play.emit({ type: "time", passed: "rest" });
  for (const who of present(play.state)) {
    if (who.status === "dead") continue;
    relieveAll(play, who, RESTED);
    if (who.status === "downed") revive(play, who, Number.MAX_SAFE_INTEGER);
    for (const part of who.parts) {
      const { maxHp, maxMp } = statsOf(who, play.state.settings, part);
      Object.assign(part, { hp: maxHp, mp: maxMp, scars: undefined });
    }
    regroup(who);
    for (const known of who.abilities) known.used = 0;
    who.recharging = [];
    if (who.side === "character") grow(play, who);
    const effects = ailmentsOf(who);
    if (effects.length > 0) play.emit({ type: "ailing", who: whoIs(who), effects });
  }
}

function grow(play: Play, who: Character): void {
  const { sheet } = who;
  const { skills, practised, expertise = 0 } = sheet;
  const { settings } = play.state;
  const { capacity, encumbrance } = statsOf(who, settings);
  // Expertise comes of fighting in a suit that is still a hindrance.
  const learning = settings["armour-expertise"] === "on" && settings.growth === "on" && practised.length > 0;
  if (
    learning &&
    encumbranceOf(sheet, capacity, Infinity) < encumbrance &&
    d100(play, who, "growth expertise") > expertise
  ) {
    sheet.expertise = expertise + GROWTH;
    play.emit({ type: "growth", who: whoIs(who), skill: "armour", value: sheet.expertise });
  }
  for (const skill of practised.splice(0)) {
    if (settings.growth === "off" || d100(play, who, `growth ${skill}`) <= skills[skill]) continue;
    skills[skill] += GROWTH;
    play.emit({ type: "growth", who: whoIs(who), skill, value: skills[skill] });
  }
}
