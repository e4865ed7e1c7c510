import { same } from "../../core/json.js";
import { fold } from "../../core/names.js";
import type { ActiveEffect } from "../../effects/bearer.js";
import { borne, type Source } from "../../effects/bearer.js";
import { withBrought } from "../../effects/brought.js";
import type { Effect } from "../../effects/effect.js";
import { type Lifting, lift, wouldLift } from "../../effects/expiry.js";
import { type Laying, lay, timeLeft } from "../../effects/stacking.js";
import type { Combatant, Part } from "../combatant.js";
import { whoIs } from "../events.js";
import { amountFor, type Play } from "../play.js";
import { healthOf, singleOut, splitOff } from "../roster/groups.js";
import { clampPart } from "../stats.js";
import { saveNeed, undergo } from "./saves.js";

export interface Affliction {
  effect: Effect;
  /** Unset, it is the effect's own, or its caster if it hangs on one. */
  source?: Source;
  caster?: Combatant;
  /** The item or ability that it comes from, for the telling. */
  from?: string;
  /** In place of the effect's own duration. */
  rounds?: number;
  /** A ruling rolls no save. */
  certain?: boolean;
  secret?: boolean;
}

export function isImmune(who: Combatant, { name, cure }: Effect): boolean {
  return (
    who.side !== "character" && who.monster.immune.some((word) => [fold(name), cure].includes(fold(word)))
  );
}

/**
 * Puts an effect on some members of a part, each with its own save. Returns the part that those who fell
 * to it now form. The caller regroups when it is done with the combatant's parts.
 */
export function afflict(
  play: Play,
  who: Combatant,
  part: Part,
  members: number,
  affliction: Affliction,
): Part | undefined {
  const { effect, caster, certain, secret } = affliction;
  if (isImmune(who, effect)) {
    play.emit({ type: "effect", who: whoIs(who), members, effect: effect.name, change: "immune", secret });
    return undefined;
  }
  const against = `${effect.name} ${caster?.seat}`;
  const save = certain ? undefined : effect.save;
  const failed = save
    ? undergo(play, who, part, {
        test: save,
        need: saveNeed(play, who, part, save) - (effect.potency ?? 0),
        members,
        against,
      })
    : members;
  if (failed === 0) return undefined;
  const stricken = members === 1 ? singleOut(play, who, part) : splitOff(play, who, part, failed);
  const bearable = (name: string): Effect | undefined => {
    const child = play.library.use("effect", name);
    return isImmune(who, child) ? undefined : child;
  };
  take(play, who, stricken, affliction);
  for (const { effect: child, by } of effect.brings.length > 0
    ? withBrought(effect, bearable).slice(1)
    : []) {
    const [source, ...others] = by.map((name): Source => ({ kind: "effect", name }));
    const { sources } = take(play, who, stricken, { effect: child, source, from: by[0], secret });
    for (const other of others) if (!sources.some((held) => same(held, other))) sources.push(other);
  }
  clampPart(who, play.state.settings, stricken);
  return stricken;
}

function take(play: Play, who: Combatant, part: Part, affliction: Affliction): ActiveEffect {
  const { effect, caster, from, secret } = affliction;
  const { name, duration, temporaryHp } = effect;
  const lasts = affliction.rounds ?? duration;
  const laying: Laying = {
    source:
      affliction.source ??
      (effect.hangsOnCaster && caster ? { kind: "caster", id: caster.id } : { kind: "own" }),
    rounds: lasts === undefined ? undefined : Math.max(amountFor(play, who, `duration ${name}`, lasts), 1),
    late: play.round?.begun.has(who),
    secret,
  };
  const earlier = borne(part, name);
  const change = earlier && (secret || !earlier.secret) ? "renew" : "start";
  const active = lay(part, effect, laying);
  play.emit({
    type: "effect",
    who: whoIs(who),
    members: part.count,
    effect: name,
    change,
    rounds: timeLeft(active),
    from,
    secret,
  });
  if (temporaryHp !== undefined) {
    shelter(play, who, part, amountFor(play, who, `temporary ${name}`, temporaryHp), { cause: name, secret });
  }
  return active;
}

/** Temporary hp do not add up: the greater number stays. */
export function shelter(
  play: Play,
  who: Combatant,
  part: Part,
  amount: number,
  told: { cause?: string; secret?: boolean } = {},
): void {
  part.temporaryHp = Math.max(part.temporaryHp, amount);
  const health = healthOf(who, play.state.settings);
  play.emit({
    type: "change",
    who: whoIs(who),
    stat: "temporary",
    amount: part.temporaryHp,
    health,
    ...told,
  });
}

/** Ends effects on a part, and says so. Returns whether any ended. */
export function relieve(play: Play, who: Combatant, part: Part, lifting: Lifting): boolean {
  if (!wouldLift(part, lifting)) return false;
  const ended = lift(part, lifting);
  for (const { active, why } of ended) {
    const { effect, secret } = active;
    play.emit({ type: "effect-end", who: whoIs(who), members: part.count, effect: effect.name, why, secret });
  }
  const sheltering = ({ temporaryHp }: Effect): boolean => temporaryHp !== undefined;
  if (
    ended.some(({ active }) => sheltering(active.effect)) &&
    !part.effects.some(({ effect }) => sheltering(effect))
  ) {
    part.temporaryHp = 0;
  }
  clampPart(who, play.state.settings, part);
  return ended.length > 0;
}

export function relieveAll(play: Play, who: Combatant, lifting: Lifting): boolean {
  let any = false;
  for (const part of who.parts) any = relieve(play, who, part, lifting) || any;
  return any;
}

/** Ends effects on the front member alone, which splits off if it must. */
export function relieveOne(play: Play, who: Combatant, part: Part, lifting: Lifting): Part {
  if (!wouldLift(part, lifting)) return part;
  const one = singleOut(play, who, part);
  relieve(play, who, one, lifting);
  return one;
}
