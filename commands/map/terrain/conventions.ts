import { refuse } from "../../../engine/core/refusal.js";
import { iconSchema, measureSchema } from "../../../engine/map/entries.js";
import { measureCalled } from "../../../engine/map/measures.js";
import { command } from "../../frame/command.js";
import { bold, bullet, lines } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { shelve } from "../../library/shelve.js";
import { file, newName, text } from "../../options/basic.js";
import { entry } from "../../options/entry.js";
import { PICTURE_LIMIT } from "../layers.js";
import { length, lengthOf } from "../options.js";
import { measuresHere } from "./terrains.js";

export const measure = command({
  name: "map measure",
  summary: "Add a unit of length, or list them",
  who: "gm",
  options: {
    name: optional(newName, "Its name: cubit"),
    length: optional(length, "How long it is: 18in"),
    symbol: optional(newName, "Its short form"),
    plural: optional(newName, "If not with an s"),
  },
  examples: ["/map measure", "/map measure name:cubit length:18in"],
  run(call, { name, length, symbol, plural }) {
    const measures = measuresHere(call);
    if (!name && !length) {
      const rows = measures.all.toSorted((a, b) => a.metres - b.metres);
      return {
        private: lines(
          rows.map(({ name, symbol, metres }) =>
            bullet(`${bold(name)}${symbol ? ` (${symbol})` : ""}: ${metres} m`),
          ),
        ),
      };
    }
    if (!name || !length)
      return refuse("A unit needs both a name and a length, as in name:cubit length:18in.");
    const old = call.library.find("measure", name);
    for (const word of [name, symbol, plural]) {
      if (word && /[\d,;]/.test(word))
        refuse(`“${word}” could not be typed after a number. Use no digits or commas.`);
      const rival = word && measureCalled(word, measures.all);
      if (rival && rival !== old) refuse(`“${word}” already means the ${rival.name}.`);
    }
    const metres = lengthOf(length, measures, "length", 0.001, 1e9);
    shelve(call, [
      measureSchema.parse({
        kind: "measure",
        name,
        ...old,
        metres,
        symbol: symbol ?? old?.symbol,
        plural: plural ?? old?.plural,
      }),
    ]);
    return {
      private: `One ${bold(name)} is ${metres} m. Type it after any length, or make it a map's own with /map edit measure.`,
      data: { name, metres },
    };
  },
});

export const icon = command({
  name: "marker icon",
  summary: "Add an icon for markers, or replace one",
  who: "gm",
  options: {
    name: required({ ...newName, suggest: entry("icon").suggest }, "An icon, or a new name"),
    file: optional(file, "A picture, of which the middle is used"),
    path: optional(text(4000), "Or an SVG path, in a square from 0 to 24"),
  },
  examples: ["/marker icon name:peak path:M12 2L22 22H2Z", "/marker icon name:vale file:vale.png"],
  async prepare({ host }, { file, path }) {
    if (!file === !path) refuse("An icon needs either a picture as file, or a path.");
    return file && host.jobs.run("read-icon", await file.read(PICTURE_LIMIT));
  },
  run(call, { name, path }, picture) {
    const old = call.library.find("icon", name);
    const made = iconSchema.safeParse({ kind: "icon", name: old?.name ?? name, path, picture }).data;
    shelve(call, [made ?? refuse("path must be the d attribute of an SVG path, such as M12 2L22 22H2Z.")]);
    return { private: `${old ? "Replaced" : "Added"} the icon ${bold(name)}.` };
  },
});
