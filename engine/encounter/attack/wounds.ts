import { DIED, lift } from "../../effects/expiry.js";
import { relieve } from "../abilities/afflict.js";
import { releaseHold } from "../abilities/sources.js";
import { type Combatant, countOf, type Part } from "../combatant.js";
import { whoIs } from "../events.js";
import type { Play } from "../play.js";
import { healthOf } from "../roster/groups.js";
import { maxHpOf, statsOf } from "../stats.js";

export interface Told {
  cause?: string;
  secret?: boolean;
}

/**
 * Adds a wound to a part's counter, temporary hp first. If that reaches its hp, `members` fall and the
 * counter clears. Answers how many fell; the caller tells of it, and then calls `mourn`.
 */
export function wound({ state }: Play, who: Combatant, part: Part, amount: number, members: number): number {
  if (amount <= 0) return 0;
  const sheltered = Math.min(part.temporaryHp, amount);
  part.temporaryHp -= sheltered;
  part.hp = Math.max(part.hp - (amount - sheltered), 0);
  if (who.side !== "character" && who.encounter !== undefined && amount > sheltered) who.hurt = true;
  if (part.hp > 0) return 0;
  if (who.side === "character" && state.settings.death === "downed") {
    who.status = "downed";
    return 1;
  }
  part.count -= members;
  if (part.count > 0) part.hp = maxHpOf(who, state.settings, part);
  if (countOf(who) === 0) who.status = "dead";
  return members;
}

/** What follows a fall: death clears effects, and what hung on the fallen ends. */
export function mourn(play: Play, who: Combatant, part: Part): void {
  if (who.status === "standing") return;
  if (who.status === "dead") {
    who.parts = [Object.assign(part, { inactive: 0, lostTurn: undefined })];
    who.recharging = [];
    if (who.side === "character") relieve(play, who, part, DIED);
    else lift(part, DIED);
  }
  delete play.state.declarations[who.id];
  releaseHold(play, who);
}

/** Damage that is no blow, and so ignores armour. Answers how many fell. */
export function harm(
  play: Play,
  who: Combatant,
  part: Part,
  amount: number,
  members: number,
  told: Told = {},
): number {
  const fallen = wound(play, who, part, amount, members);
  const health = healthOf(who, play.state.settings);
  play.emit({ type: "change", who: whoIs(who), stat: "hp", amount: -amount || 0, health, ...told });
  if (fallen === 0) return 0;
  const downed = who.status === "downed" || undefined;
  play.emit({ type: "fall", who: whoIs(who), members: fallen, left: health.count, downed });
  mourn(play, who, part);
  return fallen;
}

/** Healing never passes the maximum, and raises the downed. */
export function heal(play: Play, who: Combatant, part: Part, amount: number, told: Told = {}): void {
  const gained = Math.max(Math.min(amount, maxHpOf(who, play.state.settings, part) - part.hp), 0);
  part.hp += gained;
  const health = healthOf(who, play.state.settings);
  play.emit({ type: "change", who: whoIs(who), stat: "hp", amount: gained, health, ...told });
  if (who.status !== "downed" || gained === 0) return;
  who.status = "standing";
  play.emit({ type: "rise", who: whoIs(who), health });
}

export function changeMp(play: Play, who: Combatant, part: Part, amount: number, told: Told = {}): void {
  const before = part.mp;
  part.mp = Math.min(Math.max(before + amount, 0), statsOf(who, play.state.settings, part).maxMp);
  const health = healthOf(who, play.state.settings);
  play.emit({ type: "change", who: whoIs(who), stat: "mp", amount: part.mp - before, health, ...told });
}

/** Keeps the score for the summary. */
export function credit({ field }: Play, who: Combatant, dealt: number, kills: number): void {
  if (!field || who.side === "foe") return;
  const score = field.encounter.score[who.id] ?? { dealt: 0, kills: 0 };
  field.encounter.score[who.id] = { dealt: score.dealt + dealt, kills: score.kills + kills };
}
