import { findByName, fold, shorten } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { terrainNames } from "../../../engine/map/legend.js";
import type { GameMap, Ink } from "../../../engine/map/map.js";
import { shareWords } from "../../../engine/map/measures.js";
import { nearestOf, rgbOf } from "../../../engine/map/painting/colour.js";
import { TERRAIN_LIMIT } from "../../../engine/map/painting/paint.js";
import { fileName } from "../../formats/text.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, code, lines, small } from "../../frame/markup.js";
import type { Message } from "../../frame/message.js";
import { type OptionKind, optional, required } from "../../frame/option.js";
import { text } from "../../options/basic.js";
import { entry } from "../../options/entry.js";
import type { LegendRow } from "../jobs.js";
import { ANEW, hexIn, mapMeant, whichMap } from "../options.js";
import { draftOf, keepEntries, surveyFor } from "../visible-map.js";

const VALE = "/map import file:vale.png name:Vale";

/** The ties, with a picture of them and a list from which to pick one to correct. */
export function legendOf(look: Look, map: GameMap, rows: readonly LegendRow[], lead: string): Message {
  const id = `#${map.id}`;
  const said = rows.map(
    ({ number, rgb, terrain, share }) =>
      `${code(`${number}`.padStart(2))} ${code(rgb)} ${bold(terrain)} ${shareWords(share)}`,
  );
  const alt = `Legend of ${map.name}. ${rows.map(({ number, terrain, share }) => `Colour ${number} is ${terrain}, ${shareWords(share)}.`).join(" ")}`;
  const choices = rows.map(({ number, rgb, terrain, share }) => ({
    label: `${number} · ${terrain}`,
    value: `${number}`,
    hint: `${rgb}, ${shareWords(share)}`,
  }));
  return {
    text: lines(
      lead,
      said,
      small("Correct a colour below, or with /map tie. Colours not listed fall to the nearest that is."),
    ),
    files: [
      {
        name: fileName(`${map.name} legend`, "png"),
        alt: shorten(alt, 1000),
        job: { name: "draw-legend", input: surveyFor(look, map) },
      },
    ],
    picker: {
      command: "map tie",
      options: { map: id },
      option: "colour",
      prompt: "Correct a colour",
      choices,
    },
    buttons: [
      [{ label: "Show the map", command: "map show", options: { map: id }, stamp: ANEW, tone: "primary" }],
    ],
    replaces: look.request.pressed !== undefined,
  };
}

function pictured(look: Look, given: GameMap | undefined): GameMap {
  const map = mapMeant(look, given);
  return map.pixels
    ? map
    : refuse(`${map.name} is all ${map.defaultTerrain}, and has no colours yet. Use /map paint.`);
}

export const legend = command({
  name: "map legend",
  summary: "Which terrain each colour of a map means",
  who: "gm",
  options: { map: whichMap },
  examples: [VALE, "/map legend"],
  async prepare(look, options) {
    const map = pictured(look, options.map);
    return { map, rows: await look.host.jobs.run("count-legend", surveyFor(look, map)) };
  },
  run: (call, _, { map, rows }) => ({
    private: legendOf(call, map, rows, bold(map.name)),
    data: { legend: rows },
  }),
});

/** By number, by range, by `#rrggbb` (the picture's nearest colour), or by the terrain that they mean now. */
function inksCalled(given: string, { inks, name }: GameMap): Ink[] {
  if (!/^[#\d]/.test(given)) {
    const meant = findByName(
      given,
      [...new Set(inks.flatMap(({ terrain }) => terrain ?? []))].map((name) => ({ name })),
      "tied terrain",
    );
    return inks.filter(({ terrain }) => terrain === meant.name);
  }
  return given.split(/[ ,;]+/).flatMap((word) => {
    const hex = hexIn(word);
    if (hex) return inks[nearestOf(inks.map(({ rgb }) => rgbOf(rgb)))(rgbOf(hex))] ?? [];
    const [, first = "0", last = first] = /^#?(\d+)(?:-(\d+))?$/.exec(word) ?? [];
    const fits = Number(first) >= 1 && Number(first) <= Number(last) && Number(last) <= inks.length;
    return fits
      ? inks.slice(Number(first) - 1, Number(last))
      : refuse(`${name} has no colour “${shorten(word, 20)}”. Give a number from /map legend, or #rrggbb.`);
  });
}

const terrain = entry("terrain");
const terrainOrNone: OptionKind<string | null> = {
  ...terrain,
  read: (given, look, option) => (fold(given) === "none" ? null : terrain.read(given, look, option).name),
};

export const tie = command({
  name: "map tie",
  summary: "Say which terrain a colour means",
  who: "gm",
  options: {
    colour: required(text(200), "Numbers from the legend, #rrggbb, or its terrain now"),
    terrain: optional(terrainOrNone, "none lets it fall to the nearest tied colour"),
    map: whichMap,
  },
  examples: [VALE, "/map tie colour:2 terrain:pines"],
  async prepare(look, { colour, terrain, ...options }) {
    const old = pictured(look, options.map);
    const chosen = new Set(inksCalled(colour, old));
    if (terrain === undefined) return { old, chosen };
    if (terrain === null && [...chosen].some(({ painted }) => painted))
      refuse("A painted colour needs a terrain. Name one, or paint over it.");
    const inks = old.inks.map((ink) => (chosen.has(ink) ? { ...ink, terrain: terrain ?? undefined } : ink));
    if (terrainNames({ ...old, inks }).length > TERRAIN_LIMIT)
      refuse(`A map can hold ${TERRAIN_LIMIT} terrains at most.`);
    return {
      old,
      chosen,
      inks,
      rows: await look.host.jobs.run("count-legend", surveyFor(look, { ...old, inks })),
    };
  },
  run(call, { colour, terrain }, { old, chosen, inks, rows }) {
    const which =
      chosen.size === 1
        ? `Colour ${old.inks.findIndex((ink) => chosen.has(ink)) + 1}`
        : `Each of ${chosen.size} colours`;
    if (!inks || !rows) {
      const choices = call.library
        .all("terrain")
        .map(({ name, text }) => ({ label: name, value: name, hint: text }));
      const picker = {
        command: "map tie",
        options: { map: `#${old.id}`, colour },
        option: "terrain",
        prompt: "Choose a terrain",
        choices,
      };
      return { private: { text: `${which} of ${bold(old.name)} means…`, picker } };
    }
    const map = draftOf(call, old, old);
    map.inks = inks;
    keepEntries(call, map);
    const lead = `${which} of ${bold(map.name)} ${terrain ? `is now ${bold(terrain)}` : "now falls to the nearest tied one"}.`;
    return { private: legendOf(call, map, rows, lead), data: { legend: rows } };
  },
});
