import type { Save } from "../../effects/effect.js";
import { DIED, lift } from "../../effects/expiry.js";
import { relieve } from "../abilities/afflict.js";
import { saveNeed, undergo } from "../abilities/saves.js";
import { releaseHold } from "../abilities/sources.js";
import { type Combatant, countOf, type Part } from "../combatant.js";
import { whoIs } from "../events.js";
import type { Play } from "../play.js";
import { healthOf, hpBehind, splitOff } from "../roster/groups.js";
import { maxHpOf, statsOf } from "../stats.js";

export interface Told {
  cause?: string;
  secret?: boolean;
}

/** The front member of a part, or every member. */
export type Spread = "one" | "all";

/**
 * Wounds a part, temporary hp first. When the front member falls, the next steps up. Returns how many fell;
 * the caller tells of it, and then calls `mourn`.
 */
export function wound({ state }: Play, who: Combatant, part: Part, amount: number, spread: Spread): number {
  if (amount <= 0) return 0;
  const taken = Math.max(amount - part.temporaryHp, 0);
  part.temporaryHp -= amount - taken;
  if (taken === 0) return 0;
  part.hp = Math.max(part.hp - taken, 0);
  if (who.side !== "character" && who.encounter !== undefined) who.hurt = true;
  let behind = 0;
  if (spread === "all" && who.started > 1) {
    part.scars = (part.scars ?? 0) + taken;
    if (part.scars >= maxHpOf(who, state.settings, part)) behind = part.count - 1;
  }
  const fallen = behind + Number(part.hp === 0);
  if (fallen === 0) return 0;
  if (who.side === "character" && state.settings.death === "downed") {
    who.status = "downed";
    return 1;
  }
  part.count -= fallen;
  if (behind > 0 || part.count === 0) part.scars = undefined;
  if (part.count > 0 && part.hp === 0) part.hp = hpBehind(who, state.settings, part);
  if (countOf(who) === 0) who.status = "dead";
  return fallen;
}

/** What follows a fall: death clears effects, and what hung on the fallen ends. */
export function mourn(play: Play, who: Combatant, part: Part): void {
  if (who.status === "standing") return;
  who.windUp = undefined;
  if (who.status === "dead") {
    who.parts = [Object.assign(part, { inactive: 0, lostTurn: undefined })];
    who.recharging = [];
    if (who.side === "character") relieve(play, who, part, DIED);
    else lift(part, DIED);
  }
  delete play.state.declarations[who.id];
  releaseHold(play, who);
}

/** Damage that is no blow, and so ignores armour. Returns how many fell. */
export function harm(
  play: Play,
  who: Combatant,
  part: Part,
  amount: number,
  spread: Spread,
  told: Told = {},
): number {
  const members = spread === "all" && part.count > 1 ? part.count : undefined;
  const fallen = wound(play, who, part, amount, spread);
  const health = healthOf(who, play.state.settings);
  play.emit({
    type: "change",
    who: whoIs(who),
    stat: "hp",
    amount: -amount || 0,
    members,
    health,
    cause: told.cause,
    secret: told.secret,
  });
  if (fallen === 0) return 0;
  const downed = who.status === "downed" || undefined;
  play.emit({ type: "fall", who: whoIs(who), members: fallen, left: health.count, downed });
  mourn(play, who, part);
  return fallen;
}

/** Damage to a part that each member may save against, for half. Returns what each share took, and who is left. */
export function harmWithSave(
  play: Play,
  who: Combatant,
  part: Part,
  { amount, spread, save, against }: { amount: number; spread: Spread; save?: Save; against: string },
  told: Told,
): { share: Part; taken: number; fallen: number }[] {
  const members = spread === "one" ? 1 : part.count;
  const failed = save
    ? undergo(play, who, part, { test: save, need: saveNeed(play, who, part, save), members, against })
    : members;
  const half = Math.floor(amount / 2);
  const shares: [Part, number][] =
    failed === 0 || failed === members
      ? [[part, failed ? amount : half]]
      : [
          [splitOff(play, who, part, failed), amount],
          [part, half],
        ];
  return shares.map(([share, taken]) => ({
    share,
    taken,
    fallen: harm(play, who, share, taken, spread, told),
  }));
}

/** Healing never passes the maximum, and raises the downed. */
export function heal(
  play: Play,
  who: Combatant,
  part: Part,
  amount: number,
  told: Told = {},
  spread: Spread = "one",
): void {
  if (spread === "all" && part.scars) part.scars = Math.max(part.scars - amount, 0) || undefined;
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
