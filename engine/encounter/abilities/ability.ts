import { cured, DISTURBED, wouldLift } from "../../effects/expiry.js";
import { obstacleToAttack, startRecharge, wield } from "../attack/attack.js";
import { chooseDefender } from "../attack/defender.js";
import { distanceBetween } from "../attack/range.js";
import { reduction, strike } from "../attack/strike.js";
import { plainSwing, type Swing } from "../attack/swing.js";
import { changeMp, credit, harm, heal } from "../attack/wounds.js";
import { type Combatant, isStanding, type Part } from "../combatant.js";
import { isDecided } from "../ending.js";
import type { Ability } from "../entries/ability.js";
import { whoIs } from "../events.js";
import { stack, takeOut } from "../gear/pack.js";
import { amountFor, d100, type Play } from "../play.js";
import { divide, partReached, regroup } from "../roster/groups.js";
import { provoke, reveal } from "../roster/reveal.js";
import { revive } from "../roster/revival.js";
import { aimAbility, reachedBy } from "./ability-targets.js";
import { afflict, relieve, relieveOne } from "./afflict.js";
import type { Actor } from "./hindrance.js";
import { aimOf, isSpell, obstacleToPower, type Power, reachOf } from "./powers.js";
import { saveTrial, undergo } from "./saves.js";
import { followSources } from "./sources.js";

/** Why a power cannot be used at that distance just now, if it cannot. */
export function obstacleToUse(
  play: Pick<Play, "library">,
  { who, part }: Actor,
  power: Power,
  distance: number,
): string | undefined {
  const { ability } = power;
  const unpaid = obstacleToPower(who, part, power);
  if (unpaid) return unpaid;
  if (ability.blow && !ability.blow.type && who.side === "character")
    return obstacleToAttack(play, who, undefined, distance);
  return reachOf(ability) < distance
    ? `The foe is at distance ${distance}, beyond the reach of ${power.name}.`
    : undefined;
}

/** Uses a spell, a skill or an item. Nothing is spent if it cannot happen. */
export function useAbility(play: Play, actor: Actor, power: Power, wanted: string | undefined): void {
  const { who } = actor;
  const { ability, name } = power;
  const target = aimAbility(play, actor, ability, wanted);
  const reason = target && obstacleToUse(play, actor, power, distanceBetween(play.field, who, target));
  if (!target || reason) {
    play.emit(
      reason
        ? { type: "thwarted", who: whoIs(who), reason }
        : { type: "idle", who: whoIs(who), members: 1, why: "no-target" },
    );
    return;
  }
  reveal(play, who);
  pay(play, actor, power);
  const roll = ability.chance < 100 ? d100(play, who, "ability") : undefined;
  const worked = roll === undefined || roll <= ability.chance;
  const shown = ability.target === "side" || target === who ? undefined : whoIs(target);
  play.emit({ type: "ability", who: whoIs(who), name, spell: isSpell(power), target: shown, roll, worked });
  if (!worked) return;
  const dose = measure(play, actor, ability);
  for (const reached of reachedBy(play, ability, target)) {
    if (ability.blow) blows(play, actor, ability, reached);
    if (ability.revive) revive(play, reached, dose.heal ?? 1);
    touch(play, actor, ability, reached, ability.revive ? { restore: dose.restore } : dose);
    regroup(reached);
    if (aimOf(ability) === "foe") provoke(play, reached, who);
  }
}

function pay(play: Play, { who, part }: Actor, { name, ability, known, item }: Power): void {
  startRecharge(who, name, ability.recharge, play.round !== undefined);
  if (known) {
    part.mp -= ability.mp;
    if (ability.uses !== undefined) known.used++;
  }
  if (!item || who.side !== "character") return;
  const { items } = who.sheet;
  const spent = (item.spent ?? 0) + 1;
  if (item.gear.charges === undefined) takeOut(items, item, 1);
  else if (item.count === 1) item.spent = spent;
  else {
    // The wand in use comes first, so that it is the one used next.
    const rest = takeOut(items, item, item.count - 1);
    item.spent = spent;
    stack(items, rest);
  }
  followSources(play, who);
}

/** Its amounts, rolled once for all whom it reaches. */
type Dose = Partial<Record<"damage" | "heal" | "restore", number>>;

function measure(play: Play, actor: Actor, ability: Ability): Dose {
  const dose: Dose = {};
  for (const field of ["damage", "heal", "restore"] as const) {
    const amount = ability[field];
    if (amount !== undefined) dose[field] = Math.max(amountFor(play, actor.who, field, amount), 0);
  }
  const reduced = dose.damage && play.field ? reduction(play, actor, ability.type !== "skill") : undefined;
  if (!reduced) return dose;
  play.emit({ type: "hindered", who: whoIs(actor.who), members: 1, ...reduced });
  return { ...dose, damage: Math.floor((dose.damage ?? 0) / 4) };
}

function blows(play: Play, actor: Actor, ability: Ability, first: Combatant): void {
  const { who } = actor;
  const { type, offence = 0, damage = 0, times = 1 } = ability.blow ?? {};
  for (let n = 0; n < times && !isDecided(play); n++) {
    const slot = `${first.id} ${n}`;
    const target = isStanding(first) ? first : chooseDefender(play, actor, slot);
    const wielding = !type && who.side === "character";
    if (
      !target ||
      (wielding && obstacleToAttack(play, who, undefined, distanceBetween(play.field, who, target)))
    )
      return;
    const plain = plainSwing(play, who);
    const base: Swing = type
      ? { type: play.library.use("attack-type", type), offence: 0, damage: 0, effects: [], on: "wound" }
      : plain;
    const swing: Swing = {
      ...base,
      offence: base.offence + offence,
      damage: base.damage + damage,
      effects: [...base.effects, ...ability.effects],
      magical: ability.type === "spell" || base.type.magical,
    };
    if (wielding) wield(play, actor, who, target, { swing, slot });
    else strike(play, actor, target, { swing, slot });
  }
}

/** All that an ability does to one combatant, but for blows. */
function touch(play: Play, actor: Actor, ability: Ability, who: Combatant, dose: Dose): void {
  const one = ability.target === "one";
  const ailing = who.parts.find((part) => wouldLift(part, cured(ability.cures)));
  const told = { cause: ability.name };
  for (const whole of one ? [ailing ?? partReached(play, who, actor, "ability")] : [...who.parts]) {
    for (let part of dose.damage === undefined
      ? [whole]
      : blast(play, actor, ability, who, whole, dose.damage)) {
      if (who.status === "dead" || part.count === 0) continue;
      if (dose.heal !== undefined) heal(play, who, part, dose.heal, told);
      if (dose.restore !== undefined) changeMp(play, who, part, dose.restore, told);
      if (one) part = relieveOne(play, who, part, cured(ability.cures));
      else relieve(play, who, part, cured(ability.cures));
      if (!ability.blow) enchant(play, actor.who, ability, who, part);
    }
  }
}

/** Deals the damage, halved for those who save. Answers the parts that the survivors form. */
function blast(
  play: Play,
  { who: caster }: Actor,
  ability: Ability,
  who: Combatant,
  part: Part,
  damage: number,
): Part[] {
  if (!isStanding(who)) return [part];
  const one = ability.target === "one";
  const members = one ? 1 : part.count;
  const against = `${ability.name} ${caster.seat}`;
  const failed = ability.save
    ? undergo(play, who, part, { ...saveTrial(play, who, part, ability.save), members, against })
    : members;
  const half = Math.floor(damage / 2);
  const shares: [Part, number][] =
    failed === 0 || failed === members
      ? [[part, failed ? damage : half]]
      : [
          [divide(who, part, failed), damage],
          [part, half],
        ];
  return shares.flatMap(([share, amount]) => {
    const fallen = harm(play, who, share, amount, one ? 1 : share.count, { cause: ability.name });
    credit(play, caster, amount, fallen);
    if (fallen > 0 && who.status !== "downed") return [];
    if (one) return [relieveOne(play, who, share, DISTURBED)];
    relieve(play, who, share, DISTURBED);
    return [share];
  });
}

function enchant(play: Play, caster: Combatant, ability: Ability, who: Combatant, first: Part): void {
  const one = ability.target === "one";
  let parts = [first];
  for (const name of ability.effects) {
    const affliction = { effect: play.library.use("effect", name), caster };
    parts = parts.flatMap((part) => {
      const stricken = afflict(play, who, part, one ? 1 : part.count, affliction) ?? part;
      return one || stricken === part ? [stricken] : [stricken, part];
    });
  }
}
