import { RESTED } from "../effects/expiry.js";
import { relieveAll } from "./abilities/afflict.js";
import { followSources } from "./abilities/sources.js";
import type { Character, Combatant } from "./combatant.js";
import { type EncounterEvent, whoIs } from "./events.js";
import { d100, lookUp, type Play, present } from "./play.js";
import { regroup } from "./roster/groups.js";
import { revive } from "./roster/revival.js";
import { statsOf } from "./stats.js";
import { tick } from "./tick.js";

export const STEP_LIMIT = 100_000;
const GROWTH = 2;

type Happening = Parameters<Play["emit"]>[0];

/** Whether another step could change anything for it. */
function isStirring({ status, parts, recharging }: Combatant): boolean {
  if (status === "dead") return false;
  const ticking = parts.some(({ effects }) =>
    effects.some(
      ({ effect, left }) =>
        left !== undefined || effect.expiry === "round" || effect.hp !== undefined || effect.mp !== undefined,
    ),
  );
  return ticking || recharging.length > 0;
}

/** Walks so many steps, or to the one at which somebody falls. Each effect's ticks are told as one sum. */
export function travel(play: Play, asked: number): void {
  const told: Happening[] = [];
  const sums = new Map<string, Extract<EncounterEvent, { type: "change" }>>();
  let fell = false;
  const emit = (event: Happening): void => {
    fell ||= event.type === "fall";
    if (event.type !== "change") return void told.push(event);
    const key = `${event.who.name}|${event.stat}|${event.cause}`;
    const sum = sums.get(key);
    if (sum) Object.assign(sum, { amount: sum.amount + event.amount, health: event.health });
    else told.push(sums.set(key, event).get(key) ?? event);
  };
  const road = { ...play, emit };
  let walkers = present(play.state);
  let steps = 0;
  for (; steps < asked && !fell && walkers.length > 0; steps++) {
    for (const who of walkers) tick(road, who);
    walkers = walkers.filter(isStirring);
  }
  play.emit({ type: "time", passed: "travel", steps: fell ? steps : asked, asked });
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
      Object.assign(part, { hp: maxHp, mp: maxMp });
    }
    regroup(who);
    for (const known of who.abilities) known.used = 0;
    who.recharging = [];
    if (who.side === "character") grow(play, who);
  }
}

function grow(play: Play, who: Character): void {
  const { skills, practised } = who.sheet;
  for (const skill of practised.splice(0)) {
    if (play.state.settings.growth === "off" || d100(play, who, `growth ${skill}`) <= skills[skill]) continue;
    skills[skill] += GROWTH;
    play.emit({ type: "growth", who: whoIs(who), skill, value: skills[skill] });
  }
}
