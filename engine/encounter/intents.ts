import type { Table } from "../core/json.js";
import { steadily } from "../effects/bearer.js";
import type { Actor } from "./abilities/hindrance.js";
import { isActive } from "./abilities/hindrance.js";
import type { Power } from "./abilities/powers.js";
import { aimOf } from "./abilities/powers.js";
import { chooseAmong } from "./attack/defender.js";
import { readyAttacks } from "./attack/swing.js";
import type { Creature } from "./combatant.js";
import type { Intent } from "./encounter.js";
import { meansToAttack } from "./encounter.js";
import type { Attack } from "./entries/monster.js";
import { instinct, usable } from "./instinct.js";
import { trimIntents } from "./map/foresight.js";
import { quarries, reachFor } from "./map/reach.js";
import type { FieldPlay } from "./play.js";
import { canBeTargeted, enemiesOf } from "./play.js";

/** Conditions under which nobody can tell whom a foe will strike. */
const UNFORESEEABLE = ["insane", "random-action", "random-friend", "random-target"] as const;

interface AttacksMeant {
  attacks: readonly Attack[];
  ifCharged: true | undefined;
}

const NO_ATTACKS: AttacksMeant = { attacks: [], ifCharged: undefined };

/**
 * Gives each foe in sight its intents for the round, and keeps those that still hold. It goes only by what the
 * players can know: secret effects, irregular conditions and the GM's declarations wait for the round.
 */
export function formIntents(play: FieldPlay, earlier = play.field.encounter.intents): void {
  const { encounter, party, foes } = play.field;
  const { settings } = play.state;
  if (settings.intents === "hidden") {
    encounter.intents = undefined;
    return;
  }
  const faced =
    encounter.round === 1 && !play.round ? party.filter(canBeTargeted).map(({ id }) => id) : undefined;
  const joined = faced?.some((id) => !encounter.faced?.includes(id));
  encounter.faced = faced;
  const intents: Table<Intent[]> = {};
  for (const who of foes) {
    if (who.side !== "foe" || !canBeTargeted(who) || who.monster.peaceful) continue;
    const kept = joined ? undefined : earlier?.[who.id];
    const members: Intent[] = [];
    for (const part of who.parts) {
      if (!isActive(part)) continue;
      const wayward = part.effects.length > 0 && UNFORESEEABLE.some((condition) => steadily(part, condition));
      for (let left = part.count; left > 0 && members.length < settings["group-attacks"]; left--) {
        const member = members.length;
        members.push(wayward ? { marks: [] } : intend(play, { who, part, member }, who, kept?.[member]));
      }
    }
    if (play.field.board) trimIntents(play, play.field.board, who, members);
    intents[who.id] = members;
  }
  encounter.intents = intents;
}

function intend(play: FieldPlay, actor: Actor, who: Creature, kept: Intent | undefined): Intent {
  const power = powerMeant(play, actor, who, kept);
  const { attacks, ifCharged } = power ? NO_ATTACKS : attacksMeant(play, actor, who);
  const { board } = play.field;
  const all = enemiesOf(play.field, who);
  const reach = board && reachFor(play, who, { power });
  const great = who.windUp ? undefined : greatOf(power, attacks[0]);
  if (great !== undefined) {
    // On a map, one who has yet to come within reach may spend the turn on the way.
    const near = !reach || board.within(who, all, reach.most).length > 0;
    return { ability: power?.name, marks: [], windsUp: near ? great : undefined, ifCharged };
  }
  const line = reach ? quarries(board, who, all, reach) : all;
  const blows = power ? blowsOfPower(power, line.length) : blowsOfAttacks(attacks);
  const marks: Intent["marks"] = [];
  const still = kept?.marks.map(({ defender }) => line.find(({ id }) => id === defender)).filter(Boolean);
  let rest = line;
  for (const count of blows) {
    const defender = still?.[marks.length] ?? chooseAmong(play, actor, rest, `meant ${marks.length}`);
    if (!defender) break;
    marks.push({ defender: defender.id, blows: count });
    if (marks.length < blows.length) rest = rest.filter((other) => other !== defender);
  }
  return { ability: power?.name, marks, windsUp: undefined, ifCharged };
}

/** The spell or skill that it has settled on, while it can still use that, or else settles on now. */
function powerMeant(
  play: FieldPlay,
  actor: Actor,
  who: Creature,
  kept: Intent | undefined,
): Power | undefined {
  if (actor.member > 0 || who.abilities.length === 0) return undefined;
  if (kept && meansToAttack(kept)) return undefined;
  const powers = usable(play, actor);
  const still = who.windUp ? undefined : powers.find(({ name }) => name === kept?.ability);
  if (still) return still;
  const action = instinct(play, actor, who);
  return action.kind === "ability" ? powers.find(({ name }) => name === action.name) : undefined;
}

/** The attacks that it can make from where it stands, or else those that a charge would let it make. */
function attacksMeant(play: FieldPlay, { part, member }: Actor, who: Creature): AttacksMeant {
  const { distance, distanceHeld } = play.field.encounter;
  const silenced = steadily(part, "disable-spells") !== undefined;
  const attacks = readyAttacks(play, who, distance, member, silenced);
  if (attacks.length > 0 || distance === 0 || distanceHeld || play.round?.closed)
    return { attacks, ifCharged: undefined };
  const nearer = readyAttacks(play, who, distance - 1, member, silenced);
  return nearer.length > 0 ? { attacks: nearer, ifCharged: true } : NO_ATTACKS;
}

/** The name of what it means to use, if that must be wound up. */
function greatOf(power: Power | undefined, attack: Attack | undefined): string | undefined {
  if (power) return power.ability.windUp ? power.name : undefined;
  return attack?.windUp ? (attack.name ?? attack.type) : undefined;
}

/** The blows that each defender is to take, in order. */
function blowsOfPower({ ability }: Power, enemies: number): number[] {
  if (aimOf(ability) === "friend") return [];
  return new Array<number>(ability.target === "side" ? enemies : 1).fill(ability.blow?.times ?? 0);
}

function blowsOfAttacks(attacks: readonly Attack[]): number[] {
  const blows: number[] = [];
  for (const { targets } of attacks) for (let at = 0; at < targets; at++) blows[at] = (blows[at] ?? 0) + 1;
  return blows;
}
