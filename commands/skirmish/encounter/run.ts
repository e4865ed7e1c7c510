import { refuse } from "../../../engine/core/refusal.js";
import type { Combatant } from "../../../engine/encounter/combatant.js";
import { waitOf } from "../../../engine/encounter/declare.js";
import { FARTHEST } from "../../../engine/encounter/entries/attack-type.js";
import type { Field } from "../../../engine/encounter/play.js";
import {
  ambush,
  begin,
  deploy,
  openField,
  takeIn,
  takeOutOfFight,
} from "../../../engine/encounter/roster/muster.js";
import { dismiss } from "../../../engine/encounter/roster/split-merge.js";
import { seeEncounter, seeWait } from "../../../engine/view/encounter.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { choice, flag, integer } from "../../options/basic.js";
import { character, draft } from "../../options/combatant.js";
import { companions } from "../../options/companions.js";
import { waitWords } from "../../wording/tracker.js";
import { fightOf, playAround, playOf, stagedField } from "./find-fight.js";
import { resolveRound } from "./resolve.js";
import { checkMayPlayOn } from "./without-gm.js";

/** Only the named stay in, or come into, a fight that is already on. */
function regather(call: Call, field: Field, named: readonly Combatant[]): void {
  for (const who of field.party)
    if (!named.includes(who) && !who.hidden) takeOutOfFight(playOf(call, field), field, who);
  for (const who of named) takeIn(field, who);
}

export const start = command({
  name: "encounter start",
  summary: "Start a fight, or bring a draft into one; choose who is in it, an ambush, the distance",
  who: "gm",
  options: {
    draft: optional(draft, "A prepared encounter; in mid-fight, reinforcements"),
    with: optional(companions, "Only these of the party, with commas between"),
    ambush: optional(
      choice(["foes", "party"]),
      "Who springs an ambush; the other side is inactive for a round",
    ),
    distance: optional(integer(0, FARTHEST), "How far apart the sides start; 0 is melee"),
  },
  examples: ["/encounter add monster:wolf count:4 draft:ravine", "/encounter start draft:ravine ambush:foes"],
  run(call, { draft, with: named, ambush: by, distance }) {
    const field = openField(playOf(call), call.channel, { parent: call.request.place.parent });
    const play = playOf(call, field);
    const { encounter } = field;
    const fresh = encounter.round === 0;
    if (fresh) begin(play, field, named);
    else if (named) regather(call, field, named);
    if (draft) deploy(play, field, draft);
    const apart = distance ?? (fresh ? draft?.distance : undefined);
    if (apart !== undefined && apart !== encounter.distance) {
      encounter.distance = apart;
      encounter.distanceHeld ??= draft?.distanceHeld;
      call.emit({ type: "distance", distance: apart });
    }
    if (by) ambush(play, field, by);
    if (fresh) return {};
    const wait = waitWords(seeWait(call.state, TABLE, encounter));
    return named
      ? { public: `The fight goes on with ${named.map(({ name }) => bold(name)).join(", ")}.` }
      : { confirm: `The fight is on. ${wait}` };
  },
});

export const resolve = command({
  name: "encounter resolve",
  summary: "Play the round now, without waiting for anybody",
  who: "gm",
  options: {},
  examples: ["/encounter resolve"],
  run(call) {
    const field = stagedField(call);
    call.secret = false;
    if (field.encounter.round === 0) begin(playOf(call, field), field);
    resolveRound(call, field);
  },
});

export const go = command({
  name: "encounter go",
  summary:
    "Play the round: the GM at any time, anybody when nobody is awaited, or with no GM after 2 minutes",
  who: "anybody",
  writes: true,
  options: {},
  examples: ["@player /attack repeat:true", "@player /encounter go"],
  run(call) {
    const field = fightOf(call);
    if (waitOf(call.state, field) !== "go") checkMayPlayOn(call, field);
    resolveRound(call, field);
  },
});

export const hold = command({
  name: "encounter hold",
  summary: "Make this round wait for you, however soon the players declare",
  who: "gm",
  options: { release: optional(flag, "Let go of the round again, without playing it") },
  examples: ["/encounter hold"],
  run(call, { release }) {
    const { encounter } = fightOf(call);
    if (!release && encounter.held) refuse("This round is held already. Go plays it.");
    if (release && !encounter.held) refuse("This round is not held.");
    encounter.held = release ? undefined : true;
    return {
      public: release
        ? `The GM lets go of round ${encounter.round}.`
        : `✋ The GM holds round ${encounter.round}.`,
    };
  },
});

export const end = command({
  name: "encounter end",
  summary: "End the fight as it stands, or throw away a draft",
  who: "gm",
  options: {
    draft: optional(draft, "Throw away this draft, and leave the fight alone"),
    with: optional(character, "End the fight that this character is in, even in a channel that is gone"),
  },
  examples: ["/encounter end"],
  run(call, { draft, with: who }) {
    const elsewhere = who && (playAround(call, who).field ?? refuse(`${who.name} is in no fight.`));
    const field = stagedField(call, draft ?? elsewhere?.encounter);
    const play = playOf(call, field);
    if (field.encounter.round > 0) {
      const beaten = field.foes.some(
        ({ side, status, hidden }) => side === "foe" && !hidden && status !== "standing",
      );
      const opposed = seeEncounter(call.state, TABLE, field.encounter).foes.some(
        ({ side, status }) => side === "foe" && status === "standing",
      );
      return call.endFight(field, beaten && !opposed ? "won" : "ended");
    }
    for (const who of [...field.party, ...field.foes]) dismiss(play, who);
    delete call.state.encounters[field.encounter.key];
    return { private: draft ? `The draft ${bold(draft.name)} is gone.` : "What lay in wait here is gone." };
  },
});
