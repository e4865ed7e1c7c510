import { spotOf, unitOf } from "../../../engine/battle/battle.js";
import type { Site } from "../../../engine/battle/force.js";
import { radiusOf } from "../../../engine/battle/points.js";
import { listed } from "../../../engine/core/names.js";
import { lengthWords } from "../../../engine/map/measures.js";
import { bold, lines, quote, small } from "../../frame/markup.js";
import { audienceWords } from "../../map/options.js";
import { durationWords } from "../../options/duration.js";
import { counted, dotted } from "../../wording/phrases.js";
import type { LoadedBattle } from "../access/load-battle.js";
import { spotWords } from "../access/places.js";

/** A depot, wall or marker in full, for the umpire alone. */
export function workWords(
  loaded: LoadedBattle,
  things: "depots" | "walls" | "markers",
  name: string,
): string {
  const { battle, measures } = loaded;
  const force = (number: number): string | undefined => battle.forces[number]?.plan.name;
  const site = (one: Site): string =>
    `at ${spotWords(loaded, spotOf(battle, one))}${one.unit ? `, with ${unitOf(battle, one.unit)?.name}` : ""}`;
  const called = (one: { name: string }): boolean => one.name === name;
  const words = {
    depots: battle.depots
      .filter(called)
      .map((depot) =>
        lines(
          `${bold(name)}, a ${depot.destroyed ? "destroyed " : ""}depot of ${force(depot.force)}, ${site(depot.site)}.`,
          small(
            dotted(
              `refills after ${durationWords(depot.seconds)}`,
              `conditions: ${listed(depot.conditions) || "none"}`,
              `supply type ${depot.supplyType}`,
              depot.servesRetreating && "serves fleeing units",
            ),
          ),
        ),
      ),
    walls: battle.walls.filter(called).map((wall) => {
      const places = wall.through
        .slice(0, 12)
        .map(([x, y]) => spotWords(loaded, { x, y, realm: wall.realm }));
      return lines(
        `${bold(name)}, ${wall.gate ? `${wall.open ? "an open" : "a shut"} gate` : "a wall"}${wall.owner ? ` of ${force(wall.owner)}` : ""}, through ${places.join(" → ")}.`,
        small(
          dotted(
            `${lengthWords(wall.height, measures)} high`,
            `damage points ${wall.damagePoints}`,
            `armour ${wall.armour}`,
            `weak to ${listed(wall.weakTo) || "nothing"}`,
            `cover ${wall.cover}`,
            `melee bonus ${wall.meleeBonus}`,
          ),
        ),
      );
    }),
    markers: battle.markers
      .filter(called)
      .map((marker) =>
        lines(
          `${bold(name)}, a marker ${site(marker.site)}, seen by ${audienceWords(marker.seenBy)}.`,
          !!marker.points &&
            small(
              `worth ${counted(marker.points, "point")}, within ${lengthWords(radiusOf(marker), measures)}`,
            ),
          marker.note && quote(marker.note),
        ),
      ),
  };
  return lines(words[things]);
}
