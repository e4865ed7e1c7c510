import { DANGER_NAMES } from "../../../engine/adventure/generate/danger.js";
import { FEWEST_ROOMS, MOST_ROOMS } from "../../../engine/adventure/generate/plan.js";
import { charactersHere } from "../../../engine/adventure/tale.js";
import { command } from "../../frame/command.js";
import { small } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { choice, integer, text } from "../../options/basic.js";
import { named } from "../../options/named.js";
import { keepAdventure } from "../shelf.js";
import { beginAdventure, checkCanBegin, matchedToParty } from "../start.js";
import { themeNames, themeTexts } from "./themes.js";

const USUAL_ROOMS = 14;

export const generate = command({
  name: "adventure generate",
  summary: "Make a dungeon whose fights are matched to the party, and set out",
  who: "anybody",
  writes: true,
  options: {
    seed: optional(text(100), "Any text. The same seed gives the same rooms"),
    rooms: optional(integer(FEWEST_ROOMS, MOST_ROOMS), `How many; ${USUAL_ROOMS} if left out`),
    danger: optional(choice(DANGER_NAMES), "How hard its fights are; usual if left out"),
    theme: optional(named("theme", themeNames), "The kind of place; the seed decides if left out"),
  },
  examples: ["/encounter end", "/adventure generate seed:wet Tuesday rooms:8 danger:easy"],
  form: () => ({ title: "A random dungeon", inputs: {} }),
  async prepare(
    look,
    { seed = look.host.now().toString(36).slice(-6), rooms = USUAL_ROOMS, danger = "usual", theme },
  ) {
    checkCanBegin(look);
    const characters = charactersHere(look).length;
    const order = { seed, rooms, danger, theme: theme?.name, characters, themes: themeTexts(look) };
    const adventure = await look.host.jobs.run("make-dungeon", order);
    return { seed, danger, adventure, matched: await matchedToParty(look, adventure) };
  },
  run(call, _, { seed, danger, adventure, matched }) {
    const { data } = beginAdventure(call, matched);
    keepAdventure(call, adventure);
    const rooms = adventure.rooms.length;
    return {
      private: small(`Seed “${seed}”, ${rooms} rooms, ${danger} danger.`),
      data: { ...data, seed, rooms, danger },
    };
  },
});
