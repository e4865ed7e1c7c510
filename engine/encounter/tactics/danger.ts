import { activeMembers } from "../abilities/hindrance.js";
import { DEFEND_BONUS, MOST_OPPONENTS } from "../attack/aim.js";
import { breakpoints } from "../attack/blow.js";
import { defenderOdds } from "../attack/defender.js";
import type { Combatant, Creature } from "../combatant.js";
import { mapped } from "../mapped.js";
import type { FieldPlay } from "../play.js";
import type { Stats } from "../stats.js";

/** Players are not told a foe's offence, so they take it for an orc's, and for more if the foe is large. */
const USUAL_OFFENCE = 25;
/** What they add for an attack that is wound up. */
const GREAT = { offence: 20, damage: 2 };
/** Many attacks cannot be parried, and a few cannot be blocked. */
const TRUST = { parry: 0.6, block: 0.9 };
/** Wounds that do not kill still bring death nearer. */
const ATTRITION = 0.08;

/** What is coming at one place in the marching order. */
export interface Threat {
  blows: number;
  opponents: number;
  offence: number;
  damage: number;
  great: boolean;
}

export function noThreat(): Threat {
  return { blows: 0, opponents: 0, offence: 0, damage: 0, great: false };
}

function add(threat: Threat, foe: Creature, blows: number, opponents: number, great: boolean): void {
  const bulk = Math.max(-foe.monster.size, 0);
  threat.blows += blows;
  threat.opponents += opponents;
  threat.offence = Math.max(threat.offence, USUAL_OFFENCE + bulk + (great ? GREAT.offence : 0));
  threat.damage = Math.max(threat.damage, Math.round(bulk / 2) + (great ? GREAT.damage : 0));
  threat.great ||= great;
}

/** The threat to each of `line`: by the foes' intents, or where those are hidden, by its share of the blows. */
export function threatsTo(
  { state, field }: FieldPlay,
  line: Combatant[],
  foes: readonly Creature[],
): Threat[] {
  const threats = mapped(line, noThreat);
  const { intents, distance } = field.encounter;
  const shares = intents || distance > 0 ? undefined : defenderOdds(line, state.settings);
  for (const foe of foes) {
    const great = foe.windUp !== undefined;
    if (shares) {
      const members = Math.min(activeMembers(foe), state.settings["group-attacks"]);
      line.forEach((who, at) => {
        const blows = members * (shares.get(who) ?? 0);
        add(threats[at] as Threat, foe, blows, blows, great);
      });
    }
    for (const { marks } of intents?.[foe.id] ?? []) {
      for (const { defender, blows } of marks) {
        const threat = threats[line.findIndex(({ id }) => id === defender)];
        // A spell that is wound up is reckoned as two blows.
        if (threat && (blows > 0 || great)) add(threat, foe, blows || 2, 1, great);
      }
    }
  }
  return threats;
}

/** A guard's own threat with a friend's on top, which does not divide its defence further. */
export function withFriends(own: Threat, friends: Threat): Threat {
  return {
    blows: own.blows + friends.blows,
    opponents: own.opponents,
    offence: Math.max(own.offence, friends.offence),
    damage: Math.max(own.damage, friends.damage),
    great: own.great || friends.great,
  };
}

function within(chance: number): number {
  return Math.min(Math.max(chance, 0), 1);
}

/** Roughly the chance that a threat is the death of one with these stats and hp. */
export function riskOf(threat: Threat, stats: Stats, hp: number, defending = false): number {
  const { blows, opponents, offence, damage } = threat;
  if (blows === 0) return 0;
  const { guard, defence, natural, armour, size } = stats;
  const divided = Math.floor(defence / Math.min(Math.max(opponents, 1), MOST_OPPONENTS));
  const top =
    100 + offence - natural - (guard ? TRUST[guard] : 1) * (divided + (defending ? DEFEND_BONUS : 0));
  const points = breakpoints(armour, size);
  const braced = defending && threat.great;
  const critical = braced ? 0 : within((top - points.critical) / 100);
  const serious = within((top - points.serious) / 100) - critical;
  const medium = within((top - points.medium) / 100) - serious - critical;
  const light = within((top - points.light) / 100) - medium - serious - critical;
  const step = 6 + damage;
  const left = braced ? 2 * hp : hp;
  // The faces of the die that give a light hit of at least `wound` are 7 + damage - armour - wound.
  const spare = 7 + damage - armour;
  const atLeast = (wound: number): number =>
    light * within((spare - wound) / 6) +
    medium * within((spare + step - wound) / 6) +
    serious * within((spare + 2 * step - wound) / 6);
  const half = atLeast(left / 2);
  const pairs = Math.max((blows * (blows - 1)) / 2, 0);
  return within(blows * (critical + atLeast(left) + ATTRITION * half) + pairs * half * half);
}
