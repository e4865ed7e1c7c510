import type { Settings } from "../../campaign/settings.js";
import { spend } from "../../core/budget.js";
import { same } from "../../core/json.js";
import type { Actor } from "../abilities/hindrance.js";
import { type Combatant, countOf, type Part } from "../combatant.js";
import type { Health } from "../events.js";
import { mapped } from "../mapped.js";
import type { Play } from "../play.js";
import { maxHpOf } from "../stats.js";

/** The part of the worst wounded member. */
export function woundedPart(who: Combatant, settings: Settings): Part | undefined {
  spend(who.parts.length);
  let worst: Part | undefined;
  for (const part of who.parts)
    if (part.hp < Math.min(maxHpOf(who, settings, part), worst?.hp ?? Infinity)) worst = part;
  return worst;
}

/** The hp of each member behind the front one. */
export function hpBehind(who: Combatant, settings: Settings, part: Part): number {
  return Math.max(maxHpOf(who, settings, part) - (part.scars ?? 0), 1);
}

/** The member that a blow or a spell for one finds: the wounded one, as Eamon has it, else any but `spared`. */
export function partReached(
  { state, dice }: Play,
  who: Combatant,
  { who: by, member }: Actor,
  purpose: string,
  spared?: Part,
): Part {
  if (who.parts.length === 1) return who.parts[0];
  const within = (part: Part): number => part.count - Number(part === spared);
  const parts = who.parts.filter((part) => within(part) > 0);
  const wounded = woundedPart(who, state.settings);
  if (wounded && parts.includes(wounded)) return wounded;
  const members = parts.reduce((sum, part) => sum + within(part), 0);
  let place = parts.length > 1 ? dice.roll(members, by.seat, member, `member ${purpose}`) : 1;
  for (const part of parts) {
    place -= within(part);
    if (place <= 0) return part;
  }
  return who.parts[0];
}

/** Field by field, since rules are much slower on the many shapes that spread copies take. */
export function copyOfPart({ count, hp, mp, temporaryHp, inactive, lostTurn, scars, effects }: Part): Part {
  const actives = mapped(effects, ({ effect, sources, left, age, late, secret }) => ({
    effect,
    sources: [...sources],
    left,
    age,
    late,
    secret,
  }));
  return { count, hp, mp, temporaryHp, inactive, lostTurn, scars, effects: actives };
}

function divide(who: Combatant, part: Part, count: number): Part {
  if (count >= part.count) return part;
  const some = copyOfPart(part);
  some.count = count;
  part.count -= count;
  who.parts.push(some);
  return some;
}

/** Some members as a part of their own. The wounds on the counter stay with the rest. */
export function splitOff({ state }: Play, who: Combatant, part: Part, count: number): Part {
  const some = divide(who, part, count);
  if (some !== part) some.hp = hpBehind(who, state.settings, some);
  return some;
}

/** The front member as a part of its own. The wounds on the counter are its. */
export function singleOut({ state }: Play, who: Combatant, part: Part): Part {
  const one = divide(who, part, 1);
  if (one !== part) part.hp = hpBehind(who, state.settings, part);
  return one;
}

function alike(a: Part, b: Part): boolean {
  if (
    a.scars !== b.scars ||
    a.inactive !== b.inactive ||
    a.lostTurn !== b.lostTurn ||
    a.effects.length !== b.effects.length
  )
    return false;
  return a.effects.every((active) =>
    b.effects.some((other) => other.effect.name === active.effect.name && same(active, other)),
  );
}

/** Parts that have come to be alike rejoin, under the worse of their wounds. */
export function regroup(who: Pick<Combatant, "parts">): void {
  if (who.parts.length === 1) return;
  const all = who.parts;
  const first = all.find(({ count }) => count > 0) ?? all[0];
  who.parts = [first];
  for (const part of all) {
    if (part === first || part.count === 0) continue;
    spend(who.parts.length * (1 + part.effects.length));
    const twin = who.parts.find((kept) => alike(kept, part));
    if (!twin) who.parts.push(part);
    else {
      twin.count += part.count;
      twin.hp = Math.min(twin.hp, part.hp);
      twin.mp = Math.min(twin.mp, part.mp);
      twin.temporaryHp = Math.max(twin.temporaryHp, part.temporaryHp);
    }
  }
}

/** The health of the worst-off member. */
export function healthOf(who: Combatant, settings: Settings): Health {
  spend(who.parts.length);
  let front = who.parts[0];
  for (const part of who.parts) if (part.count > 0 && (front.count === 0 || part.hp < front.hp)) front = part;
  return { hp: front.hp, maxHp: maxHpOf(who, settings, front), count: countOf(who) };
}

/** The health of the best-off member, if a group has several and even that one is wounded. */
export function healthOfRest(who: Combatant, settings: Settings): Health | undefined {
  const count = countOf(who);
  if (count < 2) return undefined;
  spend(who.parts.length);
  let best: Health | undefined;
  for (const part of who.parts) {
    if (part.count === 0) continue;
    const hp = part.count > 1 ? hpBehind(who, settings, part) : part.hp;
    const maxHp = maxHpOf(who, settings, part);
    if (hp >= maxHp) return undefined;
    if (!best || hp > best.hp) best = { hp, maxHp, count: count - 1 };
  }
  return best;
}
