import { borne } from "../../effects/bearer.js";
import { cured, wouldLift } from "../../effects/expiry.js";
import { chooseDefender, intendedDefender } from "../attack/defender.js";
import { named, redirect } from "../attack/targeting.js";
import { type Combatant, isUnseen, isWithParty, knownPart } from "../combatant.js";
import type { Ability } from "../entries/ability.js";
import { clingingTo } from "../gear/nature.js";
import { canBeTargeted, type Play, present, sideOf } from "../play.js";
import { healthOf } from "../roster/groups.js";
import { hasFallen } from "../roster/revival.js";
import { maxHpOf, statsOf } from "../stats.js";
import type { Actor } from "./hindrance.js";
import type { Power } from "./powers.js";
import { aimOf } from "./powers.js";

/** Whether an ability can do anything to one in that state: the dead need reviving, the downed a friend. */
export function canReceive(ability: Ability, who: Combatant): boolean {
  if (isUnseen(who) || who.status === "fled") return false;
  if (ability.revive) return hasFallen(who);
  return who.status === "standing" || (who.status === "downed" && aimOf(ability) === "friend");
}

/** The user's side, and for a revival the party's dead of earlier fights as well. */
export function friendsFor(play: Play, ability: Ability, user: Combatant): Combatant[] {
  const side = sideOf(play, user);
  if (!ability.revive || !play.field || !isWithParty(user)) return side;
  return [...side, ...present(play.state).filter(({ status }) => status === "dead")];
}

function liftsCurse({ cures }: Ability, who: Combatant): boolean {
  return cures.includes("soul") && clingingTo(who).length > 0;
}

/** Whether an ability would change anything for one whom it reaches. Secret effects count. */
export function wouldChange({ state }: Play, ability: Ability, who: Combatant): boolean {
  const { damage, blow, revive, heal, restore, cures, effects } = ability;
  const told = heal !== undefined || restore !== undefined || cures.length > 0 || effects.length > 0;
  // One with no figures at all is the GM's to rule on.
  if (!told || damage !== undefined || blow || revive || liftsCurse(ability, who)) return true;
  return who.parts.some((part) => {
    const adds = (name: string): boolean => {
      const active = borne(part, name);
      return (
        !active ||
        active.secret === true ||
        active.left !== undefined ||
        active.effect.temporaryHp !== undefined
      );
    };
    return (
      (heal !== undefined && (part.scars !== undefined || part.hp < maxHpOf(who, state.settings, part))) ||
      (restore !== undefined && part.mp < statsOf(who, state.settings, part).maxMp) ||
      wouldLift(part, cured(cures)) ||
      effects.some(adds)
    );
  });
}

/** Why an ability cannot help as things stand, going by what the players know, if it cannot. */
export function futilityOf(
  play: Play,
  user: Combatant,
  { name, ability }: Power,
  target?: Combatant,
): string | undefined {
  const { heal, restore, cures, effects, damage, blow } = ability;
  const mends = heal !== undefined || restore !== undefined || cures.length > 0 || effects.length > 0;
  if (!mends || aimOf(ability) === "foe" || damage !== undefined || blow) return undefined;
  const first = target ?? neediest(play, ability, user);
  if (first && reachedBy(play, ability, first).some((who) => needOf(play, ability, who) > 0))
    return undefined;
  const alone = ability.target === "self" ? user : ability.target === "side" ? undefined : target;
  return alone ? `${alone.name} seems to have no need of ${name}.` : `Nobody seems to have need of ${name}.`;
}

/** How much a friend stands to gain: 0 for nothing, and over a half for one who is bloodied or ailing. */
export function needOf({ state }: Pick<Play, "state">, ability: Ability, who: Combatant): number {
  const [part] = who.parts;
  const { hp, maxHp } = healthOf(who, state.settings);
  const known = knownPart(part);
  return Math.max(
    ability.revive ? 1 : 0,
    ability.heal === undefined ? 0 : 1 - hp / maxHp,
    ability.restore === undefined
      ? 0
      : 1 - part.mp / Math.max(statsOf(who, state.settings).maxMp, part.mp, 1),
    wouldLift(known, cured(ability.cures)) || liftsCurse(ability, who) ? 1 : 0,
    ability.effects.some((name) => !borne(known, name)) ? 0.5 : 0,
  );
}

/** The friend who needs it most; the user, where nobody needs it more, or it is an item that the user needs. */
export function neediest(play: Play, ability: Ability, user: Combatant): Combatant | undefined {
  if (ability.type === "item" && !ability.revive && needOf(play, ability, user) > 0) return user;
  const friends = ability.target === "self" ? [user] : [user, ...friendsFor(play, ability, user)];
  const able = friends.filter((who) => (who === user ? !ability.revive : canReceive(ability, who)));
  return able.sort((a, b) => needOf(play, ability, b) - needOf(play, ability, a))[0];
}

/** Whom an ability is aimed at when its moment comes. A fallen foe is replaced; a fallen friend is not. */
export function aimAbility(
  play: Play,
  actor: Actor,
  ability: Ability,
  wanted: string | undefined,
): Combatant | undefined {
  if (ability.target === "self" || actor.who.status === "fled") return actor.who;
  const forced = redirect(play, actor, "ability")?.to;
  if (forced === "lost") return undefined;
  if (forced && forced !== "referee") return canReceive(ability, forced) ? forced : undefined;
  const target = forced
    ? undefined
    : (named(play, wanted) ?? friendsFor(play, ability, actor.who).find(({ id }) => id === wanted));
  if (target && (target === actor.who || canReceive(ability, target))) return target;
  if (aimOf(ability) === "foe") return (forced ? chooseDefender : intendedDefender)(play, actor, "ability");
  return wanted === undefined || forced ? neediest(play, ability, actor.who) : undefined;
}

/** Everybody that it reaches, given whom it is aimed at. */
export function reachedBy(play: Play, ability: Ability, target: Combatant): Combatant[] {
  if (ability.target !== "side") return [target];
  return friendsFor(play, ability, target).filter(
    (who) => canReceive(ability, who) || (who === target && canBeTargeted(who)),
  );
}
