import { foesOf, thingsOf } from "../../../engine/adventure/adventure.js";
import { runningExpedition } from "../../../engine/adventure/expedition.js";
import { fold, listed, shorten } from "../../../engine/core/names.js";
import { FILE_LIMIT } from "../../formats/limits.js";
import { requireGmIfAny } from "../../frame/access.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { report } from "../../library/account.js";
import { file, newName } from "../../options/basic.js";
import { counted } from "../../wording/phrases.js";
import { keepAdventure } from "../shelf.js";
import { themeTexts } from "./themes.js";

/** A longer line of the account is whole only in the attached report. */
const LINE = 200;

export const importAdventure = command({
  name: "adventure import",
  summary: "Add an adventure from a file: ours, Eamon Remastered's, or Watabou's One Page Dungeon",
  who: "anybody",
  writes: true,
  options: {
    file: required(file, "YAML or JSON"),
    name: optional(newName, "If not the file's"),
  },
  examples: ["/adventure import file:cellar.yaml"],
  async prepare(look, { file }) {
    requireGmIfAny(look, "import an adventure");
    const { state, host } = look;
    const bytes = await file.read(FILE_LIMIT);
    return host.jobs.run("read-adventure", {
      bytes,
      shelf: state.library,
      shipped: host.shipped,
      themes: themeTexts(look),
    });
  },
  run(call, options, { adventure, skipped }) {
    requireGmIfAny(call, "import an adventure");
    const name = options.name ?? adventure.name;
    const replaced = call.state.adventures[fold(name)] !== undefined;
    keepAdventure(call, { ...adventure, name }).owner = call.viewer.user;
    const rooms = adventure.rooms.length;
    const monsters = foesOf(adventure).length;
    const things = [...thingsOf(adventure)].length;
    const counts = listed([counted(rooms, "room"), counted(monsters, "monster"), counted(things, "thing")]);
    const told = report(
      `Imported ${bold(name)}: ${counts}.${replaced ? " It takes the place of the one of that name." : ""}`,
      [
        {
          title: "Not carried over as it was",
          items: skipped.map((line) => shorten(line, LINE)),
          chief: true,
        },
      ],
      { annex: skipped.some(({ length }) => length > LINE) ? [{ title: "In full", items: skipped }] : [] },
    );
    const start = { label: "Start", command: "adventure start", options: { name }, tone: "primary" } as const;
    return {
      private: { ...told, buttons: runningExpedition(call.state) ? undefined : [[start]] },
      data: { name, rooms, monsters, things, skipped },
    };
  },
});
