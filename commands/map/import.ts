import { addChain, addMap, addMarker, checkMapName } from "../../engine/campaign/atlas.js";
import { keyOf } from "../../engine/campaign/entries.js";
import { same } from "../../engine/core/json.js";
import { fold, listed, NAME_LIMIT, numbered, shorten, tidy } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { MAT_SQUARE } from "../../engine/map/deploy.js";
import type { Terrain } from "../../engine/map/entries.js";
import { type GameMap, LIMITS } from "../../engine/map/map.js";
import type { ColourCount } from "../../engine/map/painting/inks.js";
import { knownMaps } from "../../engine/view/maps.js";
import type { MapFile } from "../formats/map-file.js";
import { decode } from "../formats/text.js";
import { PIXELS_PER_SQUARE } from "../formats/vtt-file.js";
import type { Call, Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import type { Jobs } from "../frame/jobs.js";
import { bold, lines, small } from "../frame/markup.js";
import { optional, required, type ValuesOf } from "../frame/option.js";
import { shelve } from "../library/shelve.js";
import { file, flag, newName } from "../options/basic.js";
import { counted, figure } from "../wording/phrases.js";
import { freshMap, measureMeant, NEW_OPTIONS, withPicture } from "./create.js";
import type { ReadPicture } from "./jobs.js";
import { HEIGHT_OPTIONS, PICTURE_LIMIT, readHeights } from "./layers.js";
import { KIND_OPTIONS, projectionAsked, SCALE_OPTIONS, scaleAsked, usualGrid } from "./layout.js";
import { lengthsOf } from "./options.js";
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

type PictureOptions = ValuesOf<typeof PICTURE_OPTIONS>;

/** A picture up to this many metres across shows a room or a clearing, and not a land. */
const BATTLE_MAP = 150;

/** What is known of a picture that was made to be looked at. One with no scale is taken for a battle map. */
function artAsked(look: Look, blank: GameMap, options: PictureOptions): Jobs["read-picture"]["input"]["art"] {
  if (projectionAsked(options, blank.projection).kind !== "tactical") return { battleMap: false };
  const metres = (option: "across" | "cell" | "scale"): number | undefined => {
    const given = options[option];
    return given === undefined ? undefined : lengthsOf(given, measuresOf(look, blank), option).x;
  };
  const [across, cell, scale] = [metres("across"), metres("cell"), metres("scale")];
  if (cell && cell <= MAT_SQUARE) return { battleMap: true, squares: across && across / cell };
  return { battleMap: across ? across <= BATTLE_MAP : !scale || scale <= BATTLE_MAP / 1000 };
}

async function fromPicture(
  look: Look,
  bytes: Uint8Array,
  options: PictureOptions,
): Promise<Read & Pick<ReadPicture, "distinct" | "shrunk" | "lined">> {
  const { jobs } = look.host;
  if (!options.heights && (options.low ?? options.high))
    refuse("low and high belong to a height picture. Attach one as heights.");
  const blank = freshMap(look, "Map", { width: 1, height: 1 }, options);
  const { width, height, inks, ...picture } = await jobs.run("read-picture", {
    bytes,
    terrains: look.library.all("terrain"),
    ground: surveyFor(look, blank).terrains[0] as Terrain,
    art: options["as-art"] ? artAsked(look, blank, options) : undefined,
  });
  const map = { ...blank, width, height, inks };
  const measures = measuresOf(look, map);
  map.projection = projectionAsked(options, map.projection);
  const { x, y } = scaleAsked(options, map, measures);
  // A pixel's size is given for the file's own pixels.
  const grown = options.across ? 1 : picture.shrunk;
  map.scale = { x: x * grown, y: y * grown };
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

/** A Universal VTT file does not say what its floor is, or how large a square. Any other map file says all. */
async function withOptions(
  look: Look,
  read: Read & { vtt: boolean },
  options: Omit<PictureOptions, "hidden">,
): Promise<Read> {
  const takes = read.vtt ? ["cell", "measure", "terrain", "art"] : [];
  const given = Object.keys(options).find((option) => !takes.includes(option));
  if (given)
    refuse(`A map file has its own figures, so it takes no ${given}. Import it, then use /map edit.`);
  if (!read.vtt) return read;
  const { cell, terrain, art } = options;
  const map = { ...read.map, id: "", reference: "" };
  map.measure = measureMeant(look, options)?.name ?? map.measure;
  map.defaultTerrain = terrain?.name ?? map.defaultTerrain;
  if (cell) {
    const { x, y } = lengthsOf(cell, measuresOf(look, map), "cell");
    map.scale = { x: x / PIXELS_PER_SQUARE, y: y / PIXELS_PER_SQUARE };
    map.grids = [usualGrid(map, measuresOf(look, map), cell)];
  }
  return {
    ...read,
    map,
    art: art ? await look.host.jobs.run("read-art", await art.read(PICTURE_LIMIT)) : read.art,
  };
}

/** Enters a file's map. Returns the names that the campaign already had, and keeps as they were. */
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
    file: required(file, "PNG, JPEG, GIF, BMP, WebP, IFF, Universal VTT, or a map file"),
    name: optional(newName, "The map's name"),
    ...PICTURE_OPTIONS,
  },
  examples: ["/map import file:vale.png name:Vale across:600m"],
  async prepare(look, { file, name, hidden, ...options }) {
    if (name) checkMapName(look.state, name);
    const { library, host } = look;
    const [bytes, charts] = await Promise.all([file.read(PICTURE_LIMIT), loadCharts()]);
    const title = shorten(tidy(file.name.replace(/^.*[\\/]|\.\w+$/g, "").replace(/[_-]+/g, " ")), NAME_LIMIT);
    if (isJson(bytes)) {
      const box = { terrains: library.all("terrain"), patterns: library.all("pattern") };
      const found = await host.jobs.run("read-map-file", { bytes, box });
      if (found.vtt) found.map.name = title;
      return { charts, read: await withOptions(look, found, options), vtt: found.vtt };
    }
    const read = await fromPicture(look, bytes, { ...options, hidden });
    read.map.name = title;
    const survey = { ...surveyFor(look, { ...read.map, id: "", reference: "" }), pixels: read.pixels };
    const { distinct, shrunk, lined } = read;
    return {
      charts,
      read,
      picture: { distinct, shrunk, lined, rows: await host.jobs.run("count-legend", survey) },
    };
  },
  run(call, options, { charts, read, picture, vtt }) {
    const taken = knownMaps(call.campaign.state, call.viewer).map(({ name }) => name);
    const name = options.name ?? numbered(fold(read.map.name) ? read.map.name : "Map", taken);
    const { map, kept } = enter(call, read, name, options.hidden);
    const made = `Imported ${bold(name)}: ${sizeWords(map, measuresOf(call, map))}`;
    const data = { width: map.width, height: map.height, colours: read.colours };
    if (picture) {
      const { distinct, shrunk, lined, rows } = picture;
      const unscaled = map.projection.kind === "tactical" && !options.scale && !options.across;
      const lead = lines(
        `${made}, from ${map.width} × ${map.height} pixels in ${counted(distinct, "colour")}.`,
        shrunk > 1 && small(`The picture was scaled down ${shrunk} times, to fit a map.`),
        lined &&
          small(
            "Its thin dark lines are walls. If they are a printed grid or lettering, import it with as-art:true.",
          ),
        options["as-art"] &&
          small(
            "Art is not terrain: its grid, lettering and thin lines hinder nobody. Add walls with /map paint.",
          ),
        unscaled &&
          small(
            `A pixel of the file is taken for one ${map.measure}. Give the real width with /map edit across.`,
          ),
      );
      return { private: legendOf(call, map, rows, lead), data };
    }
    const contents = vtt
      ? `its walls and ${counted(map.doors?.length ?? 0, "door")}`
      : `${counted(read.markers.length, "marker")} and ${counted(read.chains.length, "chain")}`;
    const text = lines(
      `${made}, with ${contents}.`,
      vtt && !options.cell && small("A square is taken for 5 ft, unless cell is given."),
      map.doors && small("/map door opens and shuts the doors."),
      kept.length > 0 &&
        small(`The file's ${listed(kept)} differed from this campaign's, which stay as they were.`),
    );
    return { ...withPicture(call, map, charts, text), data };
  },
});
