import { TEXT_LIMIT } from "../../../engine/core/fields.js";
import { findByName, fold, listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import {
  ALTITUDE_LIMIT,
  AVERAGES,
  type Average,
  PATTERN_LIMIT,
  patternSchema,
  TEXTURES,
  type Terrain,
  terrainSchema,
} from "../../../engine/map/entries.js";
import { countWords, heightWords, inHeights, type Measures } from "../../../engine/map/measures.js";
import { mapInUse } from "../../../engine/view/maps.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, bullet, lines, quote, small } from "../../frame/markup.js";
import { type OptionKind, optional, required } from "../../frame/option.js";
import { shelve } from "../../library/shelve.js";
import { choice, newName, numberIn, text } from "../../options/basic.js";
import { entry } from "../../options/entry.js";
import { colour, edited, length, lengthOf } from "../options.js";
import { measuresOf } from "../visible-map.js";

const terrain = entry("terrain");

/** Those of the map in use, or metres. */
export function measuresHere(look: Look): Measures {
  const { channel, parent } = look.request.place;
  return measuresOf(
    look,
    mapInUse(look.campaign.state, look.viewer, [channel, parent]) ?? { measure: "metre" },
  );
}

function decimal(least: number, most: number): OptionKind<number> {
  return {
    type: "text",
    read: (given) =>
      numberIn(given) >= least && numberIn(given) <= most
        ? numberIn(given)
        : refuse(`must be a number from ${least} to ${countWords(most)}`),
  };
}

const averages: OptionKind<Average[]> = {
  type: "text",
  read(given) {
    const words = fold(given)
      .split(/[ ,;]+/)
      .filter((word) => word !== "and");
    if (words.join() === "all") return [...AVERAGES];
    if (words.join() === "none") return [];
    const known = words.every((word) => AVERAGES.some((average) => average === word));
    return known
      ? AVERAGES.filter((average) => words.includes(average))
      : refuse(`must be all, none, or some of ${listed(AVERAGES)}`);
  },
};

function cardOf(
  { name, text, colour, texture, altitude, margin, cover, density, countsFor }: Terrain,
  measures: Measures,
): string {
  return lines(
    `${bold(name)}: altitude ${heightWords(altitude, measures)} · margin ${heightWords(margin, measures)} · cover ${countWords(cover)} · density ${countWords(density)}`,
    text && quote(text),
    small(`${colour}, ${texture}. Counts for ${listed(countsFor) || "nothing"}.`),
  );
}

export const list = command({
  name: "terrain list",
  summary: "The table of terrains, and the patterns",
  who: "gm",
  options: {},
  examples: ["/terrain list"],
  run(call) {
    const [terrains, measures] = [call.library.all("terrain"), measuresHere(call)];
    const pages = Array.from({ length: Math.min(10, Math.ceil(terrains.length / 40)) }, (_, page) =>
      terrains.slice(page * 40, page * 40 + 40),
    );
    const patterns = call.library
      .all("pattern")
      .map(({ name, rows }) => bullet(`${bold(name)}: ${listed([...new Set(rows.flat())])}`));
    const choices = terrains.map(({ name, text }) => ({ label: name, value: name, hint: text }));
    return {
      private: {
        text: lines(
          `${bold("Terrains")}: ${terrains.map(({ name }) => name).join(", ")}.`,
          bold("Patterns"),
          patterns,
        ),
        files: pages.map((page, index) => ({
          name: `terrains-${index + 1}.png`,
          alt: `The colours and figures of the terrains from ${page[0]?.name} to ${page.at(-1)?.name}. /terrain show has each in words.`,
          job: { name: "draw-terrains", input: { terrains: page, measures } },
        })),
        picker: { command: "terrain show", option: "terrain", prompt: "Show a terrain", choices },
      },
      data: { terrains },
    };
  },
});

export const show = command({
  name: "terrain show",
  summary: "A terrain's figures",
  who: "gm",
  options: { terrain: required(terrain, "The terrain") },
  examples: ["/terrain show forest"],
  run: (call, { terrain }) => ({ private: cardOf(terrain, measuresHere(call)), data: { ...terrain } }),
});

export const set = command({
  name: "terrain set",
  summary: "Make a terrain, or change one on every map of the campaign",
  who: "gm",
  options: {
    name: required({ ...newName, suggest: terrain.suggest }, "A terrain, or a new name"),
    like: optional(terrain, "A terrain to copy"),
    colour: optional(colour, "A colour's name, or #rrggbb"),
    texture: optional(choice(TEXTURES), "What is drawn over its colour"),
    altitude: optional(length, "The height of the ground"),
    margin: optional(length, "The height of what stands on it"),
    cover: optional(decimal(0, 1000), "Protection for a unit in it"),
    density: optional(decimal(1, 1_000_000), "How many times harder than air it is to see through"),
    "counts-for": optional(averages, "all, none, or some of move, sight, altitude and cover"),
    text: optional(text(TEXT_LIMIT), "A line about it, or none"),
  },
  examples: [
    "/terrain set name:Bamboo like:woods colour:#9acd32 margin:8m density:60",
    "/terrain set name:Forest cover:40",
  ],
  run(call, { name, like, ...given }) {
    const old = call.library.find("terrain", name);
    const model: Partial<Terrain> = like ?? old ?? {};
    const measures = measuresHere(call);
    const height = (option: "altitude" | "margin", least: number): number | undefined =>
      given[option] === undefined
        ? model[option]
        : lengthOf(given[option], inHeights(measures), option, least, ALTITUDE_LIMIT);
    const made = terrainSchema.parse({
      kind: "terrain",
      name: old?.name ?? name,
      text: edited(like ? undefined : old?.text, given.text),
      colour:
        given.colour ??
        model.colour ??
        refuse(`There is no terrain called ${name} yet. A new one needs a colour, or like.`),
      texture: given.texture ?? model.texture,
      altitude: height("altitude", -ALTITUDE_LIMIT),
      margin: height("margin", 0),
      cover: given.cover ?? model.cover,
      density: given.density ?? model.density,
      countsFor: given["counts-for"] ?? model.countsFor,
    });
    if (call.library.find("pattern", name)) refuse(`${name} is a pattern. Give the terrain another name.`);
    shelve(call, [made]);
    return { private: `${old ? "Changed" : "Made"} ${cardOf(made, measures)}`, data: { ...made } };
  },
});

export const pattern = command({
  name: "terrain pattern",
  summary: "Make a pattern of terrains to paint with, for in-between ground",
  who: "gm",
  options: {
    name: required({ ...newName, suggest: entry("pattern").suggest }, "A pattern, or a new name"),
    rows: required(
      text(4000),
      "Terrains with commas between, and / between rows: woods, grass / grass, woods",
    ),
  },
  examples: ["/terrain pattern name:Stony field rows:rocks, field / field, field"],
  run(call, { name, rows: given }) {
    const terrains = call.library.all("terrain");
    if (call.library.find("terrain", name)) refuse(`${name} is a terrain. Give the pattern another name.`);
    const rows = given
      .split(/ ?[/;] ?/)
      .map((row) => row.split(/ ?, ?/).map((one) => findByName(one, terrains, "terrain").name));
    const made =
      patternSchema.safeParse({ kind: "pattern", name, rows }).data ??
      refuse(`A pattern is at most ${PATTERN_LIMIT} × ${PATTERN_LIMIT}.`);
    shelve(call, [made]);
    return {
      private: lines(
        `Made the pattern ${bold(name)}, for /map paint.`,
        rows.map((row) => small(row.join(" · "))),
      ),
    };
  },
});
