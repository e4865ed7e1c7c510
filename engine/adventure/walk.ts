import { fold } from "../core/names.js";
import type { Character } from "../encounter/combatant.js";
import type { Direction } from "./directions.js";
import type { AdventureEvent } from "./events.js";
import { barsTheWay } from "./handling.js";
import { doorOf, roomOf, type Tale, type TaleSoFar } from "./tale.js";
import { carryOn, goTo, knownExits } from "./travel.js";

/** The most moves of one walk. */
const WALK_LIMIT = 50;

/** The shortest known way to each room that the party has seen, the nearest first. None leads past foes. */
export function routesFromHere(tale: TaleSoFar): Map<string, Direction[]> {
  const { rooms } = tale.state;
  const routes = new Map<string, Direction[]>([[tale.trip.room, []]]);
  for (const [id, route] of routes) {
    if (route.length === WALK_LIMIT || rooms[id]?.dwellers.some(({ side }) => side === "foe")) continue;
    for (const [direction, exit] of knownExits(tale, roomOf(tale, id))) {
      const [to, door] = [fold(exit.to ?? ""), doorOf(tale, exit)];
      if (rooms[to]?.seen && !routes.has(to) && !(door && barsTheWay(tale, door)))
        routes.set(to, [...route, direction]);
    }
  }
  routes.delete(tale.trip.room);
  return routes;
}

/** Each move is an ordinary one. The party stops where anything happens, and only that room is told. */
export function walk(tale: Tale, who: Character, route: readonly Direction[]): void {
  let untold: AdventureEvent[] = [];
  let [passed, eventful] = [0, false];
  const tell = (): void => {
    for (const event of untold.splice(0)) tale.emit(event);
  };
  const walking: Tale = {
    ...tale,
    emit(event) {
      if (event.type === "going") untold = [{ ...event, ...(passed > 0 && { passed }) }];
      else if (event.type === "room") untold.push(event);
      else {
        eventful = true;
        tell();
        tale.emit(event);
      }
    },
  };
  for (const direction of route) {
    // A trigger on the way may have closed it.
    const [, exit] = knownExits(tale).find(([way]) => way === direction) ?? [];
    if (!exit) break;
    carryOn(walking, goTo(walking, who, direction));
    if (eventful || tale.trip.room !== fold(exit.to ?? "")) break;
    passed++;
  }
  tell();
}
