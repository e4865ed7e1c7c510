import type { Spot } from "../../../engine/battle/field.js";
import { cellsOf } from "../../../engine/map/cells.js";
import type { GameMap, Point } from "../../../engine/map/map.js";
import { flatChart, isOnPicture } from "../../../engine/map/projection/chart.js";
import type { Survey } from "../../../engine/map/survey.js";
import type { SeenBattle, SeenUnit } from "../../../engine/view/battle.js";
import { admits } from "../../../engine/view/battle-staff.js";
import type { Attachment } from "../../frame/message.js";
import { COLOURS } from "../../map/options.js";
import { pictureOf as attachmentOf } from "../../map/picture.js";
import {
  type Area,
  type Badge,
  framing,
  type Scene,
  type Trail,
  type Window,
  windowAround,
} from "../../map/scene.js";
import type { LoadedBattle } from "../access/load-battle.js";
import { mapsOf } from "../access/places.js";
import { clock } from "../wording/things.js";
import { badgeOf, tokensOf } from "./tokens.js";

/** With more units than this, the ground that they see costs too much to work out, and paths only clutter. */
const FEW = 60;
const MOST_MAPS = 4;
const STONE = "#3b3b3b";
const A_MAN = 1.8;
const WORTH_ZOOMING = 1.3;
/** Across a report's picture, so that there is somewhere to go. */
const FEWEST_CELLS = 6;

/** One map of a battle, with all that a picture has on it. */
export function sceneOf(loaded: LoadedBattle, picture: SeenBattle, map: GameMap, window?: Window): Scene {
  const { battle, measures } = loaded;
  const index = mapsOf(loaded).findIndex(({ id }) => id === map.id);
  const here = isOn(loaded, map);
  const badge = (force: number): Badge => badgeOf(picture, force);
  const units = picture.units.filter((unit) => unit.presence === "present" && here(unit));
  const contacts = picture.contacts.filter(here);
  const few = units.length <= FEW;
  const present = new Set([...units, ...contacts].map(({ force }) => force));
  return {
    survey: loaded.surveys[index] as Survey,
    art: loaded.art[index],
    measures,
    title: index === 0 ? battle.rules.name : map.name,
    caption: `${picture.force === undefined ? "Whole field" : badge(picture.force).label} · ${clock(picture.second)}`,
    window,
    tokens: tokensOf(loaded, { ...picture, units, contacts }, here),
    spread: true,
    trails: [
      ...linesOf(loaded, picture, map),
      ...(few ? units.flatMap((unit) => pathOf(unit, badge(unit.force).colour)) : []),
    ],
    areas: [
      ...cloudAreas(picture, here),
      ...picture.markers
        .filter(here)
        .flatMap(({ x, y, prize }): Area[] =>
          prize ? [{ at: { x, y }, radius: prize.radius, colour: COLOURS.white, opacity: 0.12 }] : [],
        ),
      ...picture.forces.flatMap(({ colour, objective: { at, radius = 0 } = {} }): Area[] =>
        at && here(at) && radius > 0 ? [{ at, radius, colour, opacity: 0.12 }] : [],
      ),
    ],
    lookouts:
      picture.force !== undefined && few
        ? units.map(({ x, y, altitude, height }) => ({
            x,
            y,
            eye: height + altitude,
            target: A_MAN,
            limit: battle.sightLimit,
          }))
        : undefined,
    key: [
      ...[...present].sort((a, b) => a - b).map(badge),
      ...(contacts.some(({ inSight }) => !inSight)
        ? [{ label: "Not in sight", colour: COLOURS.grey, shape: "diamond", faded: true } as const]
        : []),
    ],
  };
}

export function cloudAreas(
  { smoke, fires }: Pick<SeenBattle, "smoke" | "fires">,
  here: (spot: Spot) => boolean,
): Area[] {
  const discs = (clouds: SeenBattle["smoke"], colour: string, opacity: number): Area[] =>
    clouds.filter(here).map(({ x, y, radius }) => ({ at: { x, y }, radius, colour, opacity }));
  return [...discs(smoke, "#e8e8e8", 0.7), ...discs(fires, COLOURS.orange, 0.5)];
}

export function isOn({ battle: { field } }: LoadedBattle, map: GameMap): (spot: Spot) => boolean {
  const realm = field.findIndex(
    ({ plane, interstice }) => plane === map.plane && interstice === map.interstice,
  );
  const chart = flatChart(map);
  return (spot) => spot.realm === realm && isOnPicture(map, chart.toPixel(spot));
}

function pathOf({ x, y, realm, destinations }: SeenUnit, colour: string): Trail[] {
  const points = [{ x, y }, ...destinations.filter((spot) => spot.realm === realm)];
  return points.length > 1 ? [{ points, colour, dashed: true, arrow: true, width: 3 }] : [];
}

function linesOf(loaded: LoadedBattle, picture: SeenBattle, map: GameMap): Trail[] {
  const here = isOn(loaded, map);
  const chains = loaded.chains.filter((chain) => chain.map === map.id && admits(chain.seenBy, picture));
  return [
    ...chains.map(({ name, places, closed, colour }) => ({ label: name, points: places, closed, colour })),
    ...picture.walls.flatMap(({ name, gate, open, realm, sections }) =>
      sections.flatMap(({ ax, ay, bx, by, left }, index): Trail[] =>
        here({ x: ax, y: ay, realm }) || here({ x: bx, y: by, realm })
          ? [
              {
                label: gate && index === 0 ? name : undefined,
                points: [
                  { x: ax, y: ay },
                  { x: bx, y: by },
                ],
                colour: gate ? COLOURS.brown : STONE,
                dashed: open || left <= 0,
                width: left > 0 ? 8 : 2,
              },
            ]
          : [],
      ),
    ),
  ];
}

/** A scene as a picture, which is drawn when it is sent. */
export function drawn(scene: Scene): Attachment {
  const { map } = scene.survey;
  return attachmentOf(scene, { map, chart: flatChart(map) as never, measures: scene.measures });
}

/** The view that holds some spots of a map, with room around them. Nothing if that is about the whole map. */
export function closeUp(
  loaded: LoadedBattle,
  map: GameMap,
  spots: readonly Spot[],
): { centre: Point; zoom: number } | undefined {
  const [chart, { size }] = [flatChart(map), cellsOf(map)];
  const corners = spots
    .filter(isOn(loaded, map))
    .flatMap(({ x, y }) =>
      [-0.5, 0.5].map((by) => chart.toPixel({ x: x + by * size.x, y: y + by * size.y })),
    );
  const view = corners.length > 0 ? framing(map, corners) : undefined;
  return view && view.zoom >= WORTH_ZOOMING ? view : undefined;
}

export function armiesIn({ units, contacts }: SeenBattle): Spot[] {
  return [...units.filter(({ presence }) => presence === "present"), ...contacts];
}

/** The maps on which a picture has anybody or an objective; the first, if none. Once the battle has begun, they close in on the armies. */
export function picturesOf(loaded: LoadedBattle, picture: SeenBattle): Attachment[] {
  const spots = armiesIn(picture);
  const aims = picture.forces.flatMap(({ objective }) => objective?.at ?? []);
  const maps = mapsOf(loaded);
  const busy = maps.filter((map) => [...spots, ...aims].some(isOn(loaded, map))).slice(0, MOST_MAPS);
  return (busy.length > 0 ? busy : [maps[0]]).map((map) => {
    const view = picture.second > 0 ? closeUp(loaded, map, [...spots, ...aims]) : undefined;
    const across = Math.max(map.width * map.scale.x, map.height * map.scale.y) / cellsOf(map).size.x;
    const window =
      view && windowAround(map, view.centre, Math.max(1, Math.min(view.zoom, across / FEWEST_CELLS)));
    return drawn(sceneOf(loaded, picture, map, window));
  });
}
