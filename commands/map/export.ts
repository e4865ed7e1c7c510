import { contentsOf, referencesOfMap } from "../../engine/campaign/atlas.js";
import { keyOf, referencesOf } from "../../engine/campaign/entries.js";
import { byName, fold } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { GameMap } from "../../engine/map/map.js";
import { knownItems } from "../../engine/view/maps.js";
import { MEGABYTE } from "../formats/limits.js";
import type { MapExport, MapFile } from "../formats/map-file.js";
import { fileName } from "../formats/text.js";
import type { Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold } from "../frame/markup.js";
import { optional } from "../frame/option.js";
import { choice, flag } from "../options/basic.js";
import { PICTURE_LIMIT } from "./layers.js";
import { mapMeant, whichMap } from "./options.js";
import { BLANK } from "./show.js";
import { surveyFor } from "./visible-map.js";

function fileOf(look: Look, map: GameMap, allItems: boolean): MapExport {
  const { state, library, viewer, campaign } = look;
  const { markers, chains } = contentsOf(state, map);
  const carried = new Set(markers.map(({ carries }) => fold(carries.item ?? "")));
  const entries = new Map<string, MapFile["entries"][number]>();
  const named = [
    ...referencesOfMap(map),
    ...markers.map(({ icon }) => ({ kind: "icon" as const, name: icon })),
  ];
  for (const { kind, name } of named) {
    const entry = library.find(kind as "terrain" | "measure" | "icon", name);
    if (!entry || entries.has(keyOf(entry))) continue;
    entries.set(keyOf(entry), entry);
    named.push(...referencesOf(entry));
  }
  return {
    survey: surveyFor(look, map),
    markers: markers.sort(byName),
    chains: chains.sort(byName),
    items: knownItems(state, viewer).filter(({ name }) => allItems || carried.has(fold(name))),
    entries: [...entries.values()],
    art: map.art === undefined ? undefined : campaign.blob(map.art),
  };
}

export const exportMap = command({
  name: "map export",
  summary: "Save a map as a file",
  who: "gm",
  options: {
    map: whichMap,
    format: optional(choice(["json", "png"]), "json has all; png has the terrains' colours"),
    items: optional(flag, "Also the items that no marker carries"),
  },
  examples: [BLANK, "/map export", "/map export format:png"],
  async prepare(look, { format = "json", items = false, ...options }) {
    const map = mapMeant(look, options.map);
    const { jobs } = look.host;
    const bytes = await (format === "png"
      ? jobs.run("draw-colours", surveyFor(look, map))
      : jobs.run("write-map-file", fileOf(look, map, items)));
    const limit = Math.min(look.request.fileLimit ?? PICTURE_LIMIT, PICTURE_LIMIT);
    if (bytes.length > limit) {
      const [size, most] = [bytes.length, limit].map((count) => Math.ceil(count / MEGABYTE));
      refuse(
        `${map.name} comes to ${size} MB, and a file here can have ${most} MB. Export a copy without its art or heights.`,
      );
    }
    return { map, bytes };
  },
  run(_, { format = "json" }, { map, bytes }) {
    const holds =
      format === "png" ? "each pixel in its terrain's colour" : "with all that is on it, secrets too";
    return {
      private: {
        text: `${bold(map.name)}, ${holds}. /map import reads it back.`,
        files: [{ name: fileName(map.name, format === "png" ? "png" : "map.json"), bytes }],
      },
    };
  },
});
