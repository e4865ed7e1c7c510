import { command } from "../frame/command.js";
import { optional, required } from "../frame/option.js";
import { cardOf } from "./card.js";
import { namesakes, sort } from "./options.js";

export const show = command({
  name: "library show",
  summary: "Show an entry of the library in full",
  who: "gm",
  options: {
    name: required(namesakes, "The entry"),
    kind: optional(sort, "Its kind, where several share the name"),
  },
  examples: ["/library show name:troll"],
  run: ({ library }, { name: entries }) => ({
    private: entries.map((entry) => cardOf(entry, library)).join("\n\n"),
    data: { entries },
  }),
});
