import { refuse } from "../../engine/core/refusal.js";
import { ALTITUDE_LIMIT } from "../../engine/map/entries.js";
import type { GameMap } from "../../engine/map/map.js";
import { heightWords, inHeights } from "../../engine/map/measures.js";
import type { Painting } from "../../engine/map/painting/paint.js";
import { MEGABYTE } from "../formats/limits.js";
import type { Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold } from "../frame/markup.js";
import { optional, type ValuesOf } from "../frame/option.js";
import type { Upload } from "../frame/request.js";
import { file, flag } from "../options/basic.js";
import { withPicture } from "./create.js";
import { length, lengthOf, mapMeant, whichMap } from "./options.js";
import { BLANK } from "./show.js";
import { draftOf, loadCharts, measuresOf } from "./visible-map.js";

/** Enough for the largest picture as an uncompressed BMP. */
export const PICTURE_LIMIT = 65 * MEGABYTE;

export const HEIGHT_OPTIONS = {
  low: optional(length, "Black's altitude (0)"),
  high: optional(length, "White's altitude (100 m)"),
};

export async function readHeights(
  look: Look,
  map: GameMap,
  upload: Upload,
  given: ValuesOf<typeof HEIGHT_OPTIONS>,
): Promise<NonNullable<Painting["heights"]>> {
  const altitude = (option: "low" | "high", usual: string): number =>
    lengthOf(
      given[option] ?? usual,
      inHeights(measuresOf(look, map)),
      option,
      -ALTITUDE_LIMIT,
      ALTITUDE_LIMIT,
    );
  const [low, high] = [altitude("low", "0"), altitude("high", "100 metre")];
  const bytes = await upload.read(PICTURE_LIMIT);
  return look.host.jobs.run("read-heights", { bytes, width: map.width, height: map.height, low, high });
}

const remove = optional(flag, "Take it away");

function checkOne(upload: Upload | undefined, removing: boolean | undefined): void {
  if (!upload === !removing) refuse("Attach a picture as file, or give remove:true.");
}

export const heights = command({
  name: "map heights",
  summary: "Give a map its altitudes from a grey picture",
  who: "gm",
  options: { file: optional(file, "Black is low, white is high"), ...HEIGHT_OPTIONS, map: whichMap, remove },
  examples: [BLANK, "/map heights file:vale.png high:40m"],
  async prepare(look, options) {
    checkOne(options.file, options.remove);
    const map = mapMeant(look, options.map);
    return {
      map,
      read: options.file && (await readHeights(look, map, options.file, options)),
      charts: await loadCharts(),
    };
  },
  run(call, _, { read, charts, ...worked }) {
    const map = draftOf(call, worked.map);
    map.heights = read && { blob: call.stash(read.bytes), low: read.low, high: read.high, added: false };
    const words = (metres: number): string => heightWords(metres, measuresOf(call, map));
    const now = read
      ? `now runs from ${words(read.low)} to ${words(read.high)}`
      : "has its terrains' altitudes again";
    return withPicture(call, map, charts, `${bold(map.name)} ${now}.`, "terrain");
  },
});

export const art = command({
  name: "map art",
  summary: "Set the picture that players see in place of the terrains",
  who: "gm",
  options: { file: optional(file, "It is stretched over the map"), map: whichMap, remove },
  examples: [BLANK, "/map art file:vale.png", "/map art remove:true"],
  async prepare(look, options) {
    checkOne(options.file, options.remove);
    const map = mapMeant(look, options.map);
    const bytes =
      options.file && (await look.host.jobs.run("read-art", await options.file.read(PICTURE_LIMIT)));
    return { map, bytes, charts: await loadCharts() };
  },
  run(call, _, { bytes, charts, ...worked }) {
    const map = draftOf(call, worked.map);
    map.art = bytes && call.stash(bytes);
    return withPicture(
      call,
      map,
      charts,
      `Players now see ${bold(map.name)} ${bytes ? "as this picture" : "in its terrains' colours"}.`,
    );
  },
});
