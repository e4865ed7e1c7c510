import { addChain, addMap, addMarker, checkMapName } from "../../engine/campaign/atlas.js";
import { keyOf } from "../../engine/campaign/entries.js";
import { same } from "../../engine/core/json.js";
import { fold, listed, NAME_LIMIT, numbered, shorten, tidy } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { type GameMap, LIMITS } from "../../engine/map/map.js";
import type { ColourCount } from "../../engine/map/painting/inks.js";
import { knownMaps } from "../../engine/view/maps.js";
import { counted, figure } from "../formats/limits.js";
import type { MapFile } from "../formats/map-file.js";
import { decode } from "../formats/text.js";
import type { Call, Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, lines, small } from "../frame/markup.js";
import { optional, required, type ValuesOf } from "../frame/option.js";
import { shelve } from "../library/shelve.js";
import { file, flag, newName } from "../options/basic.js";
import { freshMap, NEW_OPTIONS, withPicture } from "./create.js";
import { HEIGHT_OPTIONS, PICTURE_LIMIT, readHeights } from "./layers.js";
import { KIND_OPTIONS, projectionAsked, SCALE_OPTIONS, scaleAsked, usualGrid } from "./layout.js";
import { sizeWords } from "./show.js";
import { legendOf } from "./terrain/legend.js";
import { keepEntries, loadCharts, measuresOf, surveyFor } from "./visible-map.js";

const PICTURE_OPTIONS = {
  ...SCALE_OPTIONS,
  ...NEW_OPTIONS,
  ...KIND_OPTIONS,
  heights: optional(file, "A grey picture of its altitudes"),
  ...HEIGHT_OPTIONS,
  art: optional(file, "A picture for the players to see"),
  "as-art": optional(flag, "Show players this picture as it is"),
};

/** It may open with a comment, or with the fence of a message that it was copied from. */
function isJson(bytes: Uint8Array): boolean {
  return /^\s*(?:(?:```|\/\/|#).*\s+)*\{/.test(decode(bytes.subarray(0, 1024)));
}

type Read = MapFile & { colours: ColourCount[] };

async function fromPicture(
  look: Look,
  bytes: Uint8Array,
  options: ValuesOf<typeof PICTURE_OPTIONS>,
): Promise<Read & { distinct: number }> {
  const { jobs } = look.host;
  if (!options.heights && (options.low ?? options.high))
    refuse("low and high belong to a height picture. Attach one as heights.");
  const { width, height, inks, ...picture } = await jobs.run("read-picture", {
    bytes,
    terrains: look.library.all("terrain"),
  });
  const map = { ...freshMap("Map", { width, height }, options), inks };
  const measures = measuresOf(look, map);
  map.projection = projectionAsked(options, map.projection);
  map.scale = scaleAsked(options, map, measures);
  map.grids = [usualGrid(map, measures, options.cell)];
  const heights = options.heights && {
    ...(await readHeights(look, map, options.heights, options)),
    added: false,
  };
  const art = (await options.art?.read(PICTURE_LIMIT)) ?? (options["as-art"] ? bytes : undefined);
  return {
    ...picture,
    map,
    heights,
    art: art && (await jobs.run("read-art", art)),
    markers: [],
    chains: [],
    items: [],
    entries: [],
  };
}

/** Enters a file's map. Answers the names that the campaign already had, and keeps as they were. */
function enter(
  call: Call,
  read: MapFile,
  name: string,
  hidden: boolean | undefined,
): { map: GameMap; kept: string[] } {
  const { state, library, stash } = call;
  const differing = read.entries.filter((entry) => !same(entry, library.find(entry.kind, entry.name)));
  const kept = differing.filter((entry) => state.library[keyOf(entry)]);
  shelve(
    call,
    differing.filter((entry) => !kept.includes(entry)),
  );
  const map = addMap(state, {
    ...read.map,
    name,
    hidden: (hidden ?? read.map.hidden) || undefined,
    pixels: read.pixels && stash(read.pixels),
    heights: read.heights && {
      blob: stash(read.heights.bytes),
      low: read.heights.low,
      high: read.heights.high,
      added: read.heights.added,
    },
    art: read.art && stash(read.art),
  });
  keepEntries(call, map);
  const keptItems = read.items.filter((item) => {
    const known = state.items[fold(item.name)];
    if (known) return !same(known, item);
    const taken = Object.values(state.items).map(({ number }) => number);
    if (taken.length >= LIMITS.items) refuse(`A campaign has at most ${figure(LIMITS.items)} items.`);
    state.items[fold(item.name)] = {
      ...item,
      number: taken.includes(item.number) ? Math.max(...taken) + 1 : item.number,
    };
    return false;
  });
  for (const marker of read.markers) {
    library.use("icon", marker.icon);
    const { item } = marker.carries;
    if (item && !state.items[fold(item)])
      refuse(`${marker.name} carries the item ${item}, which the file does not have.`);
    addMarker(state, { ...marker, map: map.id });
  }
  for (const chain of read.chains) addChain(state, { ...chain, map: map.id });
  return { map, kept: [...kept, ...keptItems].map(({ name }) => name) };
}

export const importMap = command({
  name: "map import",
  summary: "Turn a picture into a map, or read an exported one",
  who: "gm",
  options: {
    file: required(file, "PNG, JPEG, GIF, BMP, WebP, IFF, or a map file"),
    name: optional(newName, "The map's name"),
    ...PICTURE_OPTIONS,
  },
  examples: ["/map import file:vale.png name:Vale across:600m"],
  async prepare(look, { file, name, hidden, ...options }) {
    if (name) checkMapName(look.state, name);
    const { library, host } = look;
    const [bytes, charts] = await Promise.all([file.read(PICTURE_LIMIT), loadCharts()]);
    if (isJson(bytes)) {
      const [given] = Object.keys(options);
      if (given)
        refuse(`A map file has its own figures, so it takes no ${given}. Import it, then use /map edit.`);
      const box = { terrains: library.all("terrain"), patterns: library.all("pattern") };
      return { charts, read: await host.jobs.run("read-map-file", { bytes, box }) };
    }
    const read = await fromPicture(look, bytes, { ...options, hidden });
    read.map.name = shorten(
      tidy(file.name.replace(/^.*[\\/]|\.\w+$/g, "").replace(/[_-]+/g, " ")),
      NAME_LIMIT,
    );
    const survey = { ...surveyFor(look, { ...read.map, id: "", reference: "" }), pixels: read.pixels };
    return { charts, read, rows: await host.jobs.run("count-legend", survey), distinct: read.distinct };
  },
  run(call, options, { charts, read, rows, distinct = 0 }) {
    const taken = knownMaps(call.campaign.state, call.viewer).map(({ name }) => name);
    const name = options.name ?? numbered(fold(read.map.name) ? read.map.name : "Map", taken);
    const { map, kept } = enter(call, read, name, options.hidden);
    const made = `Imported ${bold(name)}: ${sizeWords(map, measuresOf(call, map))}`;
    const data = { width: map.width, height: map.height, colours: read.colours };
    if (rows) {
      const unscaled = map.projection.kind === "tactical" && !options.scale && !options.across;
      const lead = lines(
        `${made}, from ${map.width} × ${map.height} pixels in ${counted(distinct, "colour")}.`,
        unscaled &&
          small(`A pixel is taken for one ${map.measure}. Give the real width with /map edit across.`),
      );
      return { private: legendOf(call, map, rows, lead), data };
    }
    const text = lines(
      `${made}, with ${counted(read.markers.length, "marker")} and ${counted(read.chains.length, "chain")}.`,
      kept.length > 0 &&
        small(`The file's ${listed(kept)} differed from this campaign's, which stay as they were.`),
    );
    return { ...withPicture(call, map, charts, text), data };
  },
});
