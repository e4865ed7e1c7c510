import type { Proposal } from "../../../engine/campaign/campaign.js";
import type { Entry } from "../../../engine/campaign/entries.js";
import { nextNumber } from "../../../engine/core/ids.js";
import { byName, fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Character } from "../../../engine/encounter/combatant.js";
import { admitCharacter, checkNameFree } from "../../../engine/encounter/roster/character.js";
import { editSheet } from "../../../engine/encounter/roster/edit.js";
import { isGm } from "../../frame/access.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, small, userMention } from "../../frame/markup.js";
import type { Message } from "../../frame/message.js";
import { required } from "../../frame/option.js";
import { shelve } from "../../library/shelve.js";
import { checkHere } from "../../options/combatant.js";
import { named } from "../../options/named.js";
import { playAround, playOf } from "../encounter/find-fight.js";

export function needsApproval({ state, viewer }: Look): boolean {
  return state.settings.sheets === "approved" && !isGm({ viewer });
}

/** Lays a sheet before the GM. A newer proposal for a character takes the place of the older. */
export function propose(call: Call, id: string, proposal: Proposal): Message {
  const { proposals, counters } = call.state;
  const rival = Object.entries(proposals).find(
    ([other, { name }]) => other !== id && fold(name) === fold(proposal.name),
  );
  if (rival) refuse(`A sheet for ${rival[1].name} is waiting for the GM already.`);
  proposals[id] = proposal;
  // The buttons must not approve a later proposal that the GM has not read.
  const stamp = `${nextNumber(counters, `proposal:${id}`)}`;
  const options = { who: proposal.name };
  return {
    text: lines(
      `📋 ${userMention(call.request.speaker.id)} asks the GM to approve ${bold(proposal.name)}.`,
      small(proposal.what),
    ),
    buttons: [
      [
        { label: "Approve", command: "character approve", options, stamp, tone: "good" },
        { label: "Reject", command: "character reject", options, stamp, tone: "danger" },
      ],
    ],
  };
}

/** Brings in a new character; or, where sheets need approval, returns the request to the GM. */
export function enrol(
  call: Call,
  character: Character,
  what: string,
  needs: Entry[] = [],
): Message | undefined {
  if (needsApproval(call)) {
    checkNameFree(playOf(call), character.name);
    return propose(call, character.id, { name: character.name, what, character, needs });
  }
  admit(call, character, needs);
  return undefined;
}

/** `needs` is the homebrew that an imported character brings. */
export function shelveNeeds(call: Call, needs: readonly Entry[]): void {
  const lacking = needs.filter(({ kind, name }) => !call.library.find(kind, name));
  if (lacking.length > 0) shelve(call, lacking);
}

function admit(call: Call, character: Character, needs: readonly Entry[] = []): void {
  shelveNeeds(call, needs);
  admitCharacter(playOf(call), character);
}

const waiting = named(
  "waiting sheet",
  ({ state }) =>
    Object.entries(state.proposals)
      .map(([id, proposal]) => ({ ...proposal, id }))
      .sort(byName),
  ({ what }) => what,
);

function withdraw({ state, request }: Call, id: string): void {
  const stamp = request.pressed?.stamp;
  if (stamp !== undefined && stamp !== `${state.counters[`proposal:${id}`]}`)
    refuse("That request has been replaced by a newer one.");
  delete state.proposals[id];
}

export const approve = command({
  name: "character approve",
  summary: "Accept a player's new sheet, or their edits",
  who: "gm",
  options: { who: required(waiting, "Whose") },
  examples: [
    "/campaign settings sheets:approved",
    "@player /character edit edged:40",
    "/character approve who:Brenna",
  ],
  run(call, { who: proposal }) {
    withdraw(call, proposal.id);
    const edited = call.state.combatants[proposal.id];
    if ("character" in proposal) admit(call, proposal.character, proposal.needs);
    else if (edited?.side === "character") {
      checkHere(call, edited);
      editSheet(playAround(call, edited), edited, proposal.edits);
    }
    return { public: `📋 The GM approves ${bold(proposal.name)}.` };
  },
});

export const reject = command({
  name: "character reject",
  summary: "Turn down a player's new sheet, or their edits",
  who: "gm",
  options: { who: required(waiting, "Whose") },
  examples: [
    "/campaign settings sheets:approved",
    "@player /character edit edged:90",
    "/character reject who:Brenna",
  ],
  run(call, { who: proposal }) {
    withdraw(call, proposal.id);
    return { public: `📋 The GM turns down the sheet for ${bold(proposal.name)}.` };
  },
});
