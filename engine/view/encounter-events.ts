import type { Campaign } from "../campaign/campaign.js";
import { isWithParty, type Side } from "../encounter/combatant.js";
import type { Amendment } from "../encounter/encounter.js";
import type { Blow, Cause, EncounterEvent, Who } from "../encounter/events.js";
import { knowsFigures, type SeenHealth, seeHealth } from "./health.js";
import type { OfType, Sight } from "./sight.js";
import type { Viewer } from "./viewer.js";

type Of<Type> = OfType<EncounterEvent, Type>;

interface About {
  who: string;
  side: Side;
  group: boolean;
  /** Only the GM is ever told this. */
  unseen?: boolean;
}

export interface SeenBlow
  extends Omit<Blow, "key" | "attacker" | "defender" | "health" | "missedBy" | "reducedBy" | "amended"> {
  attacker: string;
  defender: string;
  /** The defender is a group. */
  group: boolean;
  health: SeenHealth;
  missedBy?: string;
  reducedBy?: string;
  amended?: Omit<Amendment, "blow" | "target"> & { retargeted: boolean };
}

const SOMETHING = "something unseen";

function nameOf(cause: Cause, viewer: Viewer): string {
  return cause.secret && !viewer.gm ? SOMETHING : cause.name;
}

function mayKnow(viewer: Viewer, ...some: (Who | undefined)[]): boolean {
  return viewer.gm || !some.some((who) => who?.unseen);
}

function about({ name, side, group, unseen }: Who): About {
  return { who: name, side, group, unseen };
}

function seeBlow(blow: Blow, viewer: Viewer, { settings }: Campaign): SeenBlow | undefined {
  const {
    type,
    attacker,
    defender,
    verb,
    roll,
    die,
    outcome,
    killed,
    downed,
    ladder,
    totals,
    surprise,
    parting,
    given,
  } = blow;
  if (!mayKnow(viewer, attacker, defender)) return undefined;
  const amended = blow.amended && (viewer.gm || !blow.amended.secret) ? blow.amended : undefined;
  return {
    type,
    attacker: attacker.name,
    defender: defender.name,
    roll,
    outcome,
    // A critical's damage is all the hp that its victim had.
    damage: outcome === "critical" && !knowsFigures(viewer, defender, settings) ? 0 : blow.damage,
    killed,
    downed,
    die,
    verb,
    with: blow.with,
    group: defender.group,
    health: seeHealth(blow.health, defender, viewer, settings),
    ladder,
    totals,
    surprise,
    parting,
    given,
    guarded: blow.guarded,
    missedBy: blow.missedBy && nameOf(blow.missedBy, viewer),
    reducedBy: blow.reducedBy && nameOf(blow.reducedBy, viewer),
    amended: amended && {
      roll: amended.roll,
      die: amended.die,
      bonus: amended.bonus,
      outcome: amended.outcome,
      reason: amended.reason,
      retargeted: amended.target !== undefined,
    },
  };
}

/** An event about one combatant: nothing of an unseen one, and of the rest only what `more` lets through. */
function ofOne<Type extends EncounterEvent["type"], More>(
  type: Type,
  more: (event: Of<Type>, viewer: Viewer, state: Campaign) => More | undefined,
): (
  event: Of<Type> & { who: Who },
  viewer: Viewer,
  state: Campaign,
) => ({ type: Type } & About & More) | undefined {
  return (event, viewer, state) => {
    const rest = mayKnow(viewer, event.who) ? more(event, viewer, state) : undefined;
    return rest && { type, ...about(event.who), ...rest };
  };
}

function targetOf({ target }: { target: Who }, viewer: Viewer): { target: string } | undefined {
  return mayKnow(viewer, target) ? { target: target.name } : undefined;
}

export const ENCOUNTER_SIGHT = {
  blow: seeBlow,
  begun: ({ type }) => ({ type }),
  ambush: ({ type, by }) => ({ type, by }),
  round: ({ type, number }) => ({ type, number }),
  lair: ({ type, name, text }) => ({ type, name, text }),
  distance: ({ type, distance }) => ({ type, distance }),
  spoils: ({ type, gold, items }) => ({ type, gold, items }),
  time: ({ type, passed, steps, asked }) => ({ type, passed, steps, asked }),
  joined: ofOne("joined", ({ count }) => ({ count })),
  revealed: ofOne("revealed", ({ count }) => ({ count })),
  left: ofOne("left", () => ({})),
  turned: ofOne("turned", () => ({})),
  flight: ofOne("flight", () => ({})),
  door: ofOne("door", () => ({})),
  vanished: ofOne("vanished", () => ({})),
  cornered: ofOne("cornered", () => ({})),
  move: ofOne("move", ({ to, ran }) => ({ to, ran })),
  apart: ({ type }) => ({ type }),
  speech: ofOne("speech", ({ text }) => ({ text })),
  deed: ofOne("deed", ({ text }) => ({ text })),
  idle: ofOne("idle", ({ members, why }) => ({ members, why })),
  hindered: ofOne("hindered", ({ members, condition, by, oddity }, viewer) => ({
    members,
    condition,
    oddity,
    by: nameOf(by, viewer),
  })),
  // The reason can hold a foe's mp.
  thwarted: ofOne("thwarted", ({ who, reason }, viewer) => ({
    reason: viewer.gm || isWithParty(who) ? reason : undefined,
  })),
  lapse: ofOne("lapse", ({ who, reason }, viewer) =>
    viewer.gm || isWithParty(who) ? { reason } : undefined,
  ),
  slap: ofOne("slap", targetOf),
  guard: ofOne("guard", targetOf),
  swap: ofOne("swap", targetOf),
  advance: ofOne("advance", ({ distance, charge }) => ({ distance, charge })),
  "wind-up": ofOne("wind-up", ({ name, broken }) => ({ name, broken })),
  needless: ofOne("needless", ({ name }) => ({ name })),
  narration: ({ type, text }) => ({ type, text }),
  became: ofOne("became", ({ into, item }) => ({ into, item })),
  identified: ofOne("identified", ({ item, nature, text }) => ({ item, nature, text })),
  curse: ofOne("curse", ({ item, lifted }) => ({ item, lifted })),
  ailing: ofOne("ailing", ({ effects, nearDeath }) => ({ effects, nearDeath })),
  gear: ofOne("gear", ({ item, to }) => ({ item, to })),
  shield: ofOne("shield", ({ item, lost, left }) => ({ item, lost, left })),
  ability: ofOne("ability", ({ name, spell, target, roll, worked }, viewer) => ({
    name,
    spell,
    roll,
    worked,
    target: mayKnow(viewer, target) ? target?.name : undefined,
  })),
  recharged: ofOne("recharged", ({ name }) => ({ name })),
  save: ofOne("save", ({ test, need, rolls, passed, of, by }, viewer) => ({
    test,
    need,
    rolls,
    passed,
    of,
    by: by && nameOf(by, viewer),
  })),
  change: ofOne("change", ({ who, stat, amount, members, cause, health }, viewer, { settings }) => {
    // Healing stops at the maximum, and mp at 0, so either figure could betray a foe's own.
    const open = knowsFigures(viewer, who, settings) || (stat === "hp" && amount < 0);
    return {
      stat,
      cause,
      gain: amount >= 0,
      amount: open ? amount : undefined,
      members,
      health: seeHealth(health, who, viewer, settings),
    };
  }),
  fall: ofOne("fall", ({ members, left, downed }) => ({ members, left, downed })),
  rise: ofOne("rise", ({ who, health }, viewer, { settings }) => ({
    health: seeHealth(health, who, viewer, settings),
  })),
  effect: ofOne("effect", ({ members, effect, change, rounds, from }) => ({
    members,
    effect,
    change,
    rounds,
    from,
  })),
  "effect-end": ofOne("effect-end", ({ members, effect, why }) => ({ members, effect, why })),
  morale: ofOne("morale", ({ who, roll, courage, fled }, viewer, { settings }) =>
    // That it had to roll at all tells that it is down to half.
    fled || knowsFigures(viewer, who, settings) || settings["foe-health"] === "bands"
      ? { roll, courage, fled }
      : undefined,
  ),
  set: ofOne("set", ({ who, stat, value }, viewer, { settings }) => ({
    stat,
    value: /^(max)?[hm]p$/i.test(stat) && !knowsFigures(viewer, who, settings) ? undefined : value,
  })),
  gathered: ofOne("gathered", ({ items }) => ({ items })),
  growth: ofOne("growth", ({ skill, value }) => ({ skill, value })),
  ended: ({ type, outcome, rounds, party }, viewer, { settings }) => ({
    type,
    outcome,
    rounds,
    party: party
      .filter(({ who }) => mayKnow(viewer, who))
      .map(({ who, status, health, dealt, kills }) => ({
        who: who.name,
        status,
        dealt,
        kills,
        health: seeHealth(health, who, viewer, settings),
      })),
  }),
} satisfies Sight<EncounterEvent, { type: string }>;

export type SeenEncounterEvent = NonNullable<
  ReturnType<(typeof ENCOUNTER_SIGHT)[keyof typeof ENCOUNTER_SIGHT]>
>;
