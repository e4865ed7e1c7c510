import type { LogRow, PlayedRound } from "../../../engine/campaign/log.js";
import { checkNoUpgradeSince, first, obstacleAfter, reverse } from "../../../engine/campaign/undo.js";
import { thingOf } from "../../../engine/core/changes.js";
import { STAT_LIMIT } from "../../../engine/core/fields.js";
import { copy } from "../../../engine/core/json.js";
import { findByName, listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { OUTCOMES, sidesOf } from "../../../engine/encounter/attack/blow.js";
import type { Combatant } from "../../../engine/encounter/combatant.js";
import { isStanding } from "../../../engine/encounter/combatant.js";
import type { Amendment, Declaration } from "../../../engine/encounter/encounter.js";
import { outcomeOf } from "../../../engine/encounter/ending.js";
import type { Blow } from "../../../engine/encounter/events.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { small } from "../../frame/markup.js";
import { type OptionKind, optional, required } from "../../frame/option.js";
import { choice, integer, numberIn } from "../../options/basic.js";
import { anybody } from "../../options/combatant.js";
import { suggestions } from "../../options/named.js";
import { outcomeWords } from "../../wording/blow.js";
import { refuseObstacle } from "../../wording/history.js";
import { signed } from "../../wording/phrases.js";
import { runningField } from "../encounter/find-fight.js";
import { resolveRound } from "../encounter/resolve.js";
import { RULING } from "./ruling.js";

type RoundRow = LogRow & { round: PlayedRound };

function lastRound({ campaign, channel, state }: Look): RoundRow {
  const row = first(campaign.log.rows({ channel, status: "live", rounds: true }));
  if (row?.round && row.round.encounter === state.encounters[channel]?.number)
    return { ...row, round: row.round };
  return refuse("No round of this fight has been played, so there is nothing to amend.");
}

/** The blows that the round itself struck, as opposed to a ruling in the same command. */
function blowsOf({ events }: LogRow): Blow[] {
  return events
    .slice(events.findIndex(({ type }) => type === "round"))
    .filter((event) => event.type === "blow");
}

const lastBlow: OptionKind<Blow> = {
  type: "text",
  read(text, look) {
    const blows = blowsOf(lastRound(look));
    if (blows.length === 0) refuse("Nobody struck a blow in the last round.");
    const number = numberIn(text);
    if (!Number.isNaN(number))
      return (
        blows[number - 1] ??
        refuse(`must be ${blows.length > 1 ? `from 1 to ${blows.length}` : "1"}, as /why numbers them`)
      );
    const attackers = [...new Set(blows.map(({ attacker }) => attacker.name))].map((name) => ({ name }));
    const { name } = findByName(text, attackers, "attacker in the last round");
    const [only, another] = blows.filter(({ attacker }) => attacker.name === name);
    return only && !another ? only : refuse(`${name} struck several blows. Give the number that /why shows.`);
  },
  suggest(text, look) {
    const told = blowsOf(lastRound(look)).map(({ attacker, defender, outcome, roll }, at) => ({
      name: `${at + 1} · ${attacker.name} at ${defender.name}: ${outcome} on ${roll}`,
    }));
    return suggestions(text, told).map(({ value }) => ({
      label: value,
      value: `${Number.parseInt(value, 10)}`,
    }));
  },
};

function onlyDeclares({ touched }: LogRow): boolean {
  return touched.every((thing) => thing.startsWith("declarations/") || thing.startsWith("library/"));
}

/** Goes back to just before the round. Returns what has been declared since for the next one. */
function rewind(call: Call, row: RoundRow): [string, Declaration][] {
  const { state, campaign, channel } = call;
  const played = row.changes.slice(row.round.from);
  checkNoUpgradeSince(campaign.log, row);
  // A later change to anybody in the fight would otherwise be read into the round, as if it had come before.
  const { party = [], foes = [] } = state.encounters[channel] ?? {};
  const concerned = [...played.map(thingOf), ...[...party, ...foes].map((id) => `combatants/${id}`)];
  const obstacle = obstacleAfter(campaign.log, row.number, concerned, onlyDeclares);
  if (obstacle) refuseObstacle(obstacle, channel);
  const field = runningField(call);
  const since = [...(field?.party ?? []), ...(field?.foes ?? [])].flatMap(
    ({ id }): [string, Declaration][] => {
      const declared = state.declarations[id];
      return declared && !declared.carried ? [[id, copy(declared)]] : [];
    },
  );
  for (const later of campaign.log.rows({ channel, status: "live", after: row.number })) {
    if (onlyDeclares(later))
      reverse(
        state,
        later.changes.filter(({ path }) => path[0] === "declarations"),
      );
  }
  reverse(state, played);
  return since;
}

/** What an amendment does, for a ruling that gives no reason. */
function amendmentWords(
  { attacker, defender }: Blow,
  { roll, die, bonus, outcome }: Omit<Amendment, "blow">,
  target: Combatant | undefined,
): string {
  const changes = [
    target && `goes to ${target.name}`,
    roll !== undefined && `rolls ${roll}`,
    bonus !== undefined && `gets ${signed(bonus)}`,
    outcome && `is ${outcomeWords(outcome)}`,
    die !== undefined && `has ${die} on its wound die`,
  ].filter((change) => typeof change === "string");
  return `${attacker.name}’s blow at ${defender.name} ${listed(changes) || "is rolled again"}`;
}

export const amend = command({
  name: "rule amend",
  summary: "Change one blow of the last round, and play the rest again with the same dice",
  who: "gm",
  options: {
    blow: required(lastBlow, "Which blow: its number in /why, or its attacker"),
    roll: optional(integer(0, 99), "Its roll to hit; with nothing else given, it is rolled anew"),
    die: optional(integer(1, 6), "Its wound die"),
    bonus: optional(integer(-STAT_LIMIT, STAT_LIMIT), "Added to its roll"),
    outcome: optional(choice(OUTCOMES), "Its outcome, whatever the roll"),
    target: optional(anybody, "Another defender"),
    ...RULING,
  },
  examples: ["@player /attack", "/rule amend blow:1 bonus:20 reason:higher ground"],
  form: () => ({ title: "Amend a blow" }),
  run(call, { blow, target, reason, secret, ...changes }) {
    const row = lastRound(call);
    const sides = sidesOf(blow.ladder.damage);
    if (changes.die !== undefined && changes.die > sides)
      refuse(`That blow’s wound die has only ${sides} sides.`);
    const intents = copy(call.state.encounters[call.channel]?.intents);
    const since = rewind(call, row);
    const field = runningField(call) ?? refuse("That round can no longer be amended.");
    const defender = target && call.state.combatants[target.id];
    if (
      target &&
      (!defender || defender.encounter !== call.channel || !isStanding(defender) || defender.hidden)
    ) {
      refuse(`${target.name} was not standing in sight when that round began.`);
    }
    const reroll = Object.keys(changes).length === 0 && !target;
    const earlier = row.round.amendments.find((other) => other.blow === blow.key);
    const amendment: Amendment = {
      ...earlier,
      ...(reroll || changes.roll !== undefined ? { outcome: undefined } : {}),
      ...(reroll ? { roll: call.dice.roll(100, "gm", 0, "amend") - 1 } : changes),
      ...(target ? { target: target.id } : {}),
      blow: blow.key,
      reason,
      secret,
    };
    call.emit({ type: "ruling", reason: reason ?? amendmentWords(blow, changes, target) });
    // Only the amendment can be secret: the table must hear how the round now stands.
    call.secret = false;
    const amendments = [...row.round.amendments.filter((other) => other !== earlier), amendment];
    resolveRound(call, field, { epoch: row.round.epoch, amendments, intents });
    for (const [id, declared] of outcomeOf(field) ? [] : since) {
      if (call.state.combatants[id]?.status === "standing") call.state.declarations[id] = declared;
    }
    return {
      public: small(`Round ${row.round.number} is played again, and this telling replaces the last.`),
    };
  },
});
