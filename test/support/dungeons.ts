import { bundle, readShipped } from "../../bot/bundle.js";
import { readAdventureFile } from "../../commands/formats/adventure/read.js";
import { Explorer, partyOf } from "./explorer.js";

/** From one character to five. */
export const PARTIES = [
  ["fighter", "barbarian", "scout", "mage"],
  ["fighter", "cleric", "archer"],
  ["barbarian", "mage"],
  ["fighter"],
  ["fighter", "barbarian", "cleric", "mage", "archer"],
];

/** A new party plays a generated dungeon to its end, or until all have fallen. */
export async function delve(seed: string, kits: readonly string[], habits = {}) {
  const table = await partyOf(kits, seed);
  const explorer = new Explorer(table, habits);
  const ending = await explorer.play(`/adventure generate seed:${seed}`);
  const { flags, name } = table.state.expedition.current;
  const dead = Object.values(table.state.combatants).filter(
    ({ side, status }) => side === "character" && status === "dead",
  );
  return { ending, name, won: flags.includes("won"), seen: explorer.rooms.size, dead: dead.length, explorer };
}

/** A square of rooms joined to all their neighbours, each with some prose and a thing. */
export function gridAdventure(rooms: number) {
  const side = Math.ceil(Math.sqrt(rooms));
  const exitsOf = (at: number) =>
    Object.entries({
      west: at % side > 0 ? at - 1 : -1,
      east: at % side < side - 1 ? at + 1 : -1,
      north: at - side,
      south: at + side,
    }).flatMap(([way, to]) => (to >= 0 && to < rooms ? [[way, `r${to}`]] : []));
  return {
    name: `Grid of ${rooms}`,
    rooms: Array.from({ length: rooms }, (_, at) => ({
      id: `r${at}`,
      name: `Vaulted room ${at}`,
      text: "Water drips from the roof into a basin that somebody has lately cleaned. ".repeat(3),
      exits: Object.fromEntries(exitsOf(at)),
      things: [{ name: `pebble ${at}`, value: 1 }],
    })),
  };
}

export function gridMap(rooms: number) {
  return {
    title: "Grid",
    here: `r${Math.floor(rooms / 2)}`,
    rooms: gridAdventure(rooms).rooms.map(({ id, name, exits }) => ({
      id,
      name,
      seen: true,
      exits: Object.entries(exits).map(([direction, to]) => ({ direction, to })),
    })),
  };
}

export const THEMES = bundle.list("data/dungeons").map((name) => bundle.text(`data/dungeons/${name}`));

/** Reads a file's text, or data as JSON. */
export function readAdventure(file: unknown) {
  const bytes = Buffer.from(typeof file === "string" ? file : JSON.stringify(file));
  return readAdventureFile({ bytes, shelf: {}, shipped: readShipped(), themes: THEMES });
}
