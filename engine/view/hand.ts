import { steadily } from "../effects/bearer.js";
import { DISTURBED, wouldLift } from "../effects/expiry.js";
import { chanceToWork, obstacleToUse } from "../encounter/abilities/ability.js";
import { canReceive, friendsFor, needOf } from "../encounter/abilities/ability-targets.js";
import { actorOf } from "../encounter/abilities/hindrance.js";
import type { Power } from "../encounter/abilities/powers.js";
import { aimOf, isSpell, repertoireOf } from "../encounter/abilities/powers.js";
import { obstacleToAttack } from "../encounter/attack/attack.js";
import { HITS } from "../encounter/attack/blow.js";
import { obstacleToCover } from "../encounter/attack/cover.js";
import type { Character, Combatant } from "../encounter/combatant.js";
import { isWithParty } from "../encounter/combatant.js";
import { obstacleToChoosing } from "../encounter/declare.js";
import type { Action } from "../encounter/encounter.js";
import { isRunning } from "../encounter/encounter.js";
import type { Ability } from "../encounter/entries/ability.js";
import { asArmed, drawPenalty } from "../encounter/gear/draw-weapon.js";
import { isWeapon } from "../encounter/gear/hands.js";
import type { FieldPlay, Play } from "../encounter/play.js";
import { enemiesOf } from "../encounter/play.js";
import { warningOf } from "../encounter/warnings.js";
import { seeIntents } from "./encounter.js";
import { seeOdds } from "./odds.js";
import { knownField } from "./roster.js";
import type { Viewer } from "./viewer.js";

/** As many as a picker holds. */
const TARGET_LIMIT = 25;

export interface HandTarget {
  name: string;
  /** That a blow hits, or that an ability works, from 0 to 1. A foe's saves are not known, and not counted. */
  chance?: number;
  /** For a friend: the blows that the foes' intents aim at it. */
  incoming?: number;
  warning?: string;
}

/** One thing that a character can declare. */
export interface HandChoice {
  /** The command that declares it. */
  command: "attack" | "cast" | "use" | "defend" | "guard" | "swap" | "slap" | "flee" | "pass";
  /** "Attack", "Charge", "Brace", "Bolt". */
  label: string;
  /** Its options but for the target. */
  options: Record<string, string>;
  /** The option that names one of `targets`, if it takes any. */
  targetOption?: "target" | "who";
  /** The likeliest first. */
  targets: HandTarget[];
  /** That of its first target, or its own. */
  chance?: number;
  /** For its cost and its text. */
  power?: Power;
  /** Why it may not help, whoever the target. */
  warning?: string;
}

/** All that a character can declare just now, judged on what the viewer knows. Nothing, if it cannot choose. */
export function seeHand(
  { state, library }: Pick<Play, "state" | "library">,
  viewer: Viewer,
  actual: Character,
): HandChoice[] {
  const encounter = state.encounters[actual.encounter ?? ""];
  if (!isRunning(encounter)) return [];
  const field = knownField(state, viewer, encounter);
  const who = field.party.find(({ id }) => id === actual.id);
  if (who?.side !== "character" || obstacleToChoosing(who)) return [];
  const play: FieldPlay = { state, library, field, dice: { roll: () => 1 }, emit: () => {} };
  const intents = seeIntents(field);
  const blind = steadily(who.parts[0], "disable-target") !== undefined;
  const foes = enemiesOf(field, who).slice(0, TARGET_LIMIT);

  const incomingAt = ({ name }: Combatant): number =>
    intents.reduce((sum, { defender, blows }) => sum + (defender === name ? blows : 0), 0);
  const hitChance = (striker: Character, foe: Combatant, penalty: number, ability?: Ability): number => {
    const { outcomes } = seeOdds(play, viewer, striker, foe, penalty, ability);
    return HITS.reduce((sum, hit) => sum + outcomes[hit], 0);
  };
  const aimed = (
    choice: Omit<HandChoice, "targets">,
    action: Action,
    among: readonly Combatant[],
    chanceAt?: (target: Combatant) => number,
  ): HandChoice => {
    const targets = among.slice(0, TARGET_LIMIT).map((target) => ({
      name: target.name,
      chance: chanceAt?.(target),
      incoming: isWithParty(target) ? incomingAt(target) : undefined,
      warning: warningOf(play, who, { ...action, target: target.id } as Action),
    }));
    const [first] = targets;
    const warning = targets.every((target) => target.warning)
      ? (first?.warning ?? warningOf(play, who, action))
      : undefined;
    const picks = choice.targetOption && !blind;
    return {
      ...choice,
      targetOption: picks ? choice.targetOption : undefined,
      targets: picks ? targets : [],
      chance: first?.chance,
      warning,
    };
  };

  const attacks = [undefined, ...spareWeapons(who)].flatMap((weapon): HandChoice[] => {
    if (foes.length === 0 || obstacleToAttack(play, who, weapon, 0)) return [];
    const { distance, distanceHeld } = encounter;
    const reaches = (gap: number): boolean => !obstacleToAttack(play, who, weapon, gap);
    const strikes = reaches(distance) || (!distanceHeld && reaches(distance - 1));
    if (weapon && !reaches(distance)) return [];
    const label = weapon
      ? `Attack with ${weapon}`
      : reaches(distance) || distanceHeld
        ? "Attack"
        : strikes
          ? "Charge"
          : "Close in";
    const armed = asArmed(play, who, weapon);
    const chanceAt = (foe: Combatant): number =>
      strikes ? hitChance(armed, foe, drawPenalty(who, weapon)) : 0;
    return [
      aimed(
        { command: "attack", label, options: weapon ? { weapon } : {}, targetOption: "target" },
        { kind: "attack", weapon },
        foes,
        chanceAt,
      ),
    ];
  });

  const powers = repertoireOf(play, who).flatMap((power): HandChoice[] => {
    const { name, ability, item } = power;
    const friendly = aimOf(ability) === "friend";
    if (obstacleToUse(play, actorOf(who), power, friendly ? 0 : encounter.distance)) return [];
    const friends =
      ability.target === "self"
        ? [who]
        : friendsFor(play, ability, who).filter((friend) => canReceive(ability, friend));
    const among = friendly
      ? friends.sort((a, b) => needOf(play, ability, b) - needOf(play, ability, a))
      : foes;
    const chanceAt = (target: Combatant): number =>
      (chanceToWork(play, who, ability, target) / 100) *
      (ability.blow ? hitChance(who, target, 0, ability) : 1);
    const choice: Omit<HandChoice, "targets"> = {
      command: isSpell(power) ? "cast" : "use",
      label: name,
      options: { [isSpell(power) ? "spell" : "ability"]: name },
      targetOption: ability.target === "one" || ability.target === "group" ? "target" : undefined,
      power,
    };
    return among.length > 0
      ? [aimed(choice, { kind: "ability", name, item: item && true }, among, chanceAt)]
      : [];
  });

  const friends = field.party.filter((friend) => !obstacleToCover(who, friend));
  const threatened = friends.toSorted((a, b) => incomingAt(b) - incomingAt(a));
  const sleepers = friends.filter(({ parts }) => parts.some((part) => wouldLift(part, DISTURBED)));
  const great = field.foes.some(
    ({ name, windUp }) =>
      windUp &&
      (!encounter.intents ||
        intents.some(({ attacker, defender }) => attacker === name && defender === who.name)),
  );
  const plain = (command: "defend" | "flee" | "pass", label: string): HandChoice =>
    aimed({ command, label, options: {} }, { kind: command }, []);
  const cover = (kind: "guard" | "swap", label: string, among: Combatant[]): HandChoice[] =>
    blind || among.length === 0
      ? []
      : [aimed({ command: kind, label, options: {}, targetOption: "who" }, { kind, target: "" }, among)];
  return [
    ...attacks.slice(0, 1),
    ...powers,
    plain("defend", great ? "Brace" : "Defend"),
    ...cover("guard", "Guard", threatened),
    ...cover("swap", "Swap", threatened.toReversed()),
    ...(sleepers.length > 0
      ? [
          aimed(
            { command: "slap", label: "Slap awake", options: {}, targetOption: "target" },
            { kind: "slap" },
            sleepers,
          ),
        ]
      : []),
    ...attacks.slice(1),
    plain("flee", "Flee"),
    plain("pass", "Pass"),
  ];
}

/** The first few weapons in its pack. */
function spareWeapons({ sheet }: Character): string[] {
  const names = sheet.items
    .filter(({ gear, place }) => place === "packed" && isWeapon(gear))
    .map(({ gear }) => gear.name);
  return [...new Set(names)].slice(0, 5);
}
