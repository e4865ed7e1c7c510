import type { Campaign } from "../campaign/campaign.js";
import type { GameMap, Place, Point } from "../map/map.js";
import { unpackSquares } from "../map/squares/explored.js";
import { type Squares, squaresOf } from "../map/squares/squares.js";
import { type SeenCombatant, seeCombatant } from "./combatant.js";
import { knownNeighbours } from "./maps.js";
import { knownCombatants } from "./roster.js";
import type { Viewer } from "./viewer.js";

/** A combatant on a tactical display. */
export interface MapFigure
  extends Pick<SeenCombatant, "name" | "side" | "status" | "group" | "health" | "owner" | "hidden"> {
  id: string;
  /** Unset until it is put on this map. */
  place?: Place;
}

/** Those of a channel whom the viewer knows of, and who are still there. The party is first. */
export function knownFigures(state: Campaign, viewer: Viewer, channel: string, map: GameMap): MapFigure[] {
  const maps = knownNeighbours(state, viewer, map).map(({ id }) => id);
  return knownCombatants(state, viewer, channel)
    .filter(({ away, status }) => !away && status !== "fled")
    .map((who) => {
      const { name, side, status, group, health, owner, hidden } = seeCombatant(state, viewer, who);
      const position = state.positions[who.id];
      const place = position && maps.includes(position.map) ? position.place : undefined;
      return { id: who.id, name, side, status, group, health, owner, hidden, place };
    })
    .sort((a, b) => Number(b.side === "character") - Number(a.side === "character"));
}

/** What the players know of a binding map. */
export interface Fog {
  squares: Squares;
  /** 1 for each square that the party has seen, and the same as it is stored. */
  seen: Uint8Array;
  text: string;
}

/** Nothing for the GM, and for a map that does not bind: they know all of it. */
export function knownFog(state: Campaign, viewer: Viewer, map: GameMap): Fog | undefined {
  const bound = viewer.gm ? undefined : state.boards[map.id];
  if (!bound) return undefined;
  const squares = squaresOf(bound);
  return { squares, seen: unpackSquares(bound.seen, squares.exits.length), text: bound.seen };
}

export function isExplored(fog: Fog | undefined, point: Point): boolean {
  return !fog || fog.seen[fog.squares.at(point)] === 1;
}
