import type { LogRow } from "../../../engine/campaign/log.js";
import { findByName } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { type SeenEvent, seeEvents } from "../../../engine/view/events.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { type OptionKind, optional } from "../../frame/option.js";
import { suggestions } from "../../options/named.js";
import { stands } from "../../wording/history.js";
import { whyText } from "../../wording/why.js";

/** How many rounds and rulings back it can look. */
const REACH = 200;

/** A round, or a ruling with dice, as the viewer may know it. No row's number is shown: secret rows have them too. */
interface Entry {
  name: string;
  events: SeenEvent[];
}

function nameOf({ round }: LogRow, ruling: number): string {
  return round ? `fight ${round.encounter} round ${round.number}` : `ruling ${ruling}`;
}

/** Newest first. An amended round hides its earlier tellings. Rulings count back from 1. */
function* entriesOf({ campaign, channel, viewer, state }: Look): Generator<Entry> {
  const names = new Set<string>();
  let rulings = 0;
  for (const row of campaign.log.rows({ channel, brief: true })) {
    if (!stands(row)) continue;
    const events = seeEvents(row.events, viewer, state);
    if (!row.round && !events.some(({ type }) => type === "blow" || type === "save")) continue;
    const name = nameOf(row, row.round ? 0 : ++rulings);
    if (!names.has(name)) yield { name, events };
    if (names.add(name).size === REACH) return;
  }
}

function take(look: Look, count: number): Entry[] {
  const taken: Entry[] = [];
  for (const entry of entriesOf(look)) if (taken.push(entry) === count) break;
  return taken;
}

function namesIn(event: SeenEvent): string[] {
  return event.type === "blow"
    ? [event.attacker, event.defender]
    : "who" in event && event.who
      ? [event.who]
      : [];
}

const NOTHING = "No dice have been rolled here yet.";

const entry: OptionKind<Entry & { only?: string }> = {
  type: "text",
  read(text, look) {
    const number = /^(?:round )?(\d+)$/i.exec(text)?.[1];
    if (number !== undefined || /^(fight|ruling) \d/i.test(text)) {
      const wanted = text.toLowerCase();
      for (const found of entriesOf(look))
        if (number ? found.name.endsWith(` round ${Number(number)}`) : found.name === wanted) return found;
      refuse(`That is not among the last ${REACH} rounds and rulings here. Leave out entry: for the newest.`);
    }
    const [newest = refuse(NOTHING)] = take(look, 1);
    const named = [...new Set(newest.events.flatMap(namesIn))].map((name) => ({ name }));
    return { ...newest, only: findByName(text, named, `combatant in ${newest.name}`).name };
  },
  suggest: (text, look) => suggestions(text, take(look, 25)),
};

export const why = command({
  name: "why",
  summary: "Every step of a past round's rolls, and any ruling that changed them",
  who: "anybody",
  options: { entry: optional(entry, "A round's number, or a name to see only its part of the newest") },
  examples: ["@player /attack", "@player /why"],
  run(call, { entry }) {
    const { name, events } = entry ?? take(call, 1)[0] ?? refuse(NOTHING);
    const only = entry?.only;
    return { private: whyText(name, events, (event) => only === undefined || namesIn(event).includes(only)) };
  },
});
