import { namedByTriggers } from "../../../engine/campaign/entries.js";
import { faultsOf } from "../../../engine/core/fields.js";
import { fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Trigger } from "../../../engine/encounter/entries/trigger.js";
import { triggersSchema } from "../../../engine/encounter/entries/trigger.js";
import { readField } from "../../formats/fields/field.js";
import { formOf } from "../../formats/fields/schema.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import type { OptionKind } from "../../frame/option.js";
import { optional, required } from "../../frame/option.js";
import { flag, integer, newName, text } from "../../options/basic.js";
import { DRAFT, told } from "./arrange.js";
import { stagedField } from "./find-fight.js";

const EVENT_LIMIT = 20;
const TRIGGERS = formOf(triggersSchema);

const lairTriggers: OptionKind<Trigger[]> = {
  type: "text",
  read(given) {
    const read = readField(TRIGGERS, given, "That trigger", refuse);
    const { data, error } = triggersSchema.safeParse(read);
    if (error) refuse(`That trigger cannot be used: ${faultsOf(error)[0]}.`);
    if (data.some(({ when, become }) => become || (when !== "start" && when !== "round")))
      refuse("An event’s triggers fire only at the start or by the round, and it cannot become anything.");
    return data;
  },
};

export const event = command({
  name: "encounter event",
  summary: "Add a named event, such as a lair's, at a fixed place in every round",
  who: "gm",
  options: {
    name: required(newName, "What it is called"),
    place: optional(integer(1, 1000), "It comes before this turn; first if left out"),
    text: optional(text(300), "What the round says when it comes"),
    triggers: optional(lairTriggers, "What it does, such as: every 2, wound 1d6, save physical"),
    remove: optional(flag, "Take the event of that name away"),
    draft: DRAFT,
  },
  examples: ["/encounter event name:The ceiling groans place:2 text:Dust sifts down."],
  run(call, { name, place = 1, text, triggers, remove, draft }) {
    const { encounter } = stagedField(call, draft);
    const others = encounter.events.filter((other) => fold(other.name) !== fold(name));
    if (remove && others.length === encounter.events.length)
      refuse(`There is no event called “${name}” here.`);
    if (!remove && others.length >= EVENT_LIMIT) refuse(`An encounter holds at most ${EVENT_LIMIT} events.`);
    encounter.events = remove ? others : [...others, { name, place, text, triggers }];
    for (const named of namedByTriggers(triggers)) call.library.use(named.kind, named.name);
    const when = triggers && !text ? "is part of this fight" : `comes before turn ${place} of every round`;
    return told(call, `🌋 ${bold(name)} ${remove ? "is over" : when}.`);
  },
});
