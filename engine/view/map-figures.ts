import type { Campaign } from "../campaign/campaign.js";
import type { GameMap, Place } from "../map/map.js";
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
