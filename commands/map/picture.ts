import { Buffer } from "node:buffer";
import { listed, shorten } from "../../engine/core/names.js";
import { isWithParty } from "../../engine/encounter/combatant.js";
import { elbowRoom } from "../../engine/map/deploy.js";
import type { PlacedDoor } from "../../engine/map/doors.js";
import { doorsOf } from "../../engine/map/doors.js";
import type { MapDoor, Point } from "../../engine/map/map.js";
import { placeWords } from "../../engine/map/places.js";
import type { Chart } from "../../engine/map/projection/chart.js";
import { isOnPicture } from "../../engine/map/projection/chart.js";
import { knownDoors } from "../../engine/view/fog.js";
import type { MapFigure } from "../../engine/view/map-figures.js";
import { seesUnderArt } from "../../engine/view/maps.js";
import { fileName } from "../formats/text.js";
import { isGm } from "../frame/access.js";
import type { Look } from "../frame/call.js";
import type { Attachment } from "../frame/message.js";
import { portraitOf } from "../wording/portraits.js";
import { COLOURS } from "./options.js";
import type { Explored } from "./scene.js";
import {
  type Badge,
  framing,
  type Scene,
  type Token,
  type Trail,
  type Window,
  windowAround,
} from "./scene.js";
import { surveyFor, type VisibleMap } from "./visible-map.js";

const ALT_LIMIT = 1000;
export const STYLES = ["art", "terrain", "flat"] as const;

/** How somebody is looking at a map. All of it fits in a button. */
export interface Gaze {
  /** In pixels. */
  centre?: Point;
  zoom?: number;
  style?: (typeof STYLES)[number];
  grid?: boolean;
}

const SIDES: Record<MapFigure["side"], Badge> = {
  character: { label: "Party", colour: COLOURS.blue },
  ally: { label: "Allies", colour: COLOURS.sky },
  foe: { label: "Foes", colour: COLOURS.red, shape: "diamond" },
  neutral: { label: "Neutrals", colour: COLOURS.yellow, shape: "square" },
};

const BANDS = { unhurt: 1, hurt: 0.75, bloodied: 0.4, "near death": 0.12, down: 0 };

function figureToken({ name, side, status, group, health, hidden }: MapFigure, at: Point): Token {
  const standing = status === "standing";
  const share =
    health.hp !== undefined && health.maxHp ? health.hp / health.maxHp : health.band && BANDS[health.band];
  return {
    ...SIDES[side],
    at,
    label: name,
    text: !standing ? "✕" : group ? `×${health.count}` : ([...name][0] ?? "").toUpperCase(),
    health: standing && share !== 1 ? share : undefined,
    faded: !standing,
    secret: hidden,
  };
}

/** A portrait takes the place of a token's letter. A group keeps its number in its label. */
function faceOf(
  { campaign }: Look,
  { state }: VisibleMap<Chart>,
  { id, name, status, group, health }: MapFigure,
): Partial<Token> {
  const who = state.combatants[id];
  const hash = who && status === "standing" ? portraitOf(state, who) : undefined;
  if (hash === undefined) return {};
  const picture = Buffer.from(campaign.blob(hash)).toString("base64");
  return { icon: { picture }, label: group ? `${name} ×${health.count}` : name };
}

/** What the party has seen of a binding map, and the eyes that see it now. */
function exploredOf({ fog, figures }: VisibleMap<Chart>): Explored | undefined {
  if (!fog) return undefined;
  const { corner, size, columns } = fog.squares;
  const eyes = figures.flatMap((one) =>
    one.place && one.status === "standing" && isWithParty(one)
      ? fog.squares.stance(fog.squares.at(one.place))
      : [],
  );
  return { corner, size, columns, seen: fog.seen, eyes };
}

/** Art has its own doors shut, and may hide one, so off a binding map players see only the open. */
function doorsShown({ viewer }: Look, { map, fog }: VisibleMap<Chart>, art: boolean): PlacedDoor[] {
  return fog ? knownDoors(fog, map) : doorsOf(map).filter(({ open }) => open || !art || seesUnderArt(viewer));
}

function doorTrail({ from, to, open }: MapDoor): Trail {
  return {
    points: [from, to],
    colour: open ? COLOURS.green : COLOURS.orange,
    dashed: open,
    width: open ? 5 : 9,
  };
}

export function windowOf(
  { map }: Pick<VisibleMap, "map">,
  { centre = { x: map.width / 2, y: map.height / 2 }, zoom = 1 }: Gaze,
): Window {
  return windowAround(map, centre, zoom);
}

/** As close as has room for every combatant; the whole map if there are none. */
export function onTheFight({ map, chart, figures }: VisibleMap): Gaze {
  const room = 4 * elbowRoom(map);
  const around = figures.flatMap(({ place }) =>
    place ? [-room, room].map((by) => ({ x: place.x + by, y: place.y + by })) : [],
  );
  if (around.length === 0 || chart.round) return {};
  const { centre, zoom } = framing(map, around.map(chart.toPixel));
  return { centre, zoom: Math.floor(zoom) };
}

export function sceneOf(look: Look, visible: VisibleMap<Chart>, gaze: Gaze = {}): Scene {
  const { map, measures, markers, chains, figures } = visible;
  const art = !seesUnderArt(look.viewer) || (gaze.style ?? "art") === "art" ? map.art : undefined;
  const bound = map.id in visible.state.boards;
  const placed = figures.flatMap((figure) =>
    figure.place
      ? [
          {
            figure,
            token: { ...figureToken(figure, figure.place), ...(bound && faceOf(look, visible, figure)) },
          },
        ]
      : [],
  );
  const tokens = [
    ...placed.map(({ token }) => token),
    ...markers.map(({ name, label = name, icon, colour, place, secret }): Token => {
      const elsewhere = place.plane !== map.plane || place.interstice !== map.interstice;
      return { at: place, label, colour, secret, faded: elsewhere, icon: look.library.find("icon", icon) };
    }),
  ];
  const secrets = map.hidden || [...tokens, ...chains].some(({ secret }) => secret);
  return {
    survey: surveyFor(look, map),
    art: art === undefined ? undefined : look.campaign.blob(art),
    measures,
    title: map.name,
    caption: secrets ? (isGm(look) ? "GM's view" : "Your own view") : undefined,
    window: windowOf(visible, gaze),
    flat: gaze.style === "flat",
    grids: gaze.grid,
    explored: exploredOf(visible),
    tokens,
    trails: [
      ...doorsShown(look, visible, art !== undefined).map(doorTrail),
      ...chains.map(({ name, places, closed, colour, secret }) => ({
        label: name,
        points: places,
        closed,
        colour,
        dashed: secret,
      })),
    ],
    key: [
      ...new Set(placed.map(({ figure }) => SIDES[figure.side])),
      ...(tokens.some(({ secret }) => secret) ? [{ label: "Hidden", colour: "#555555", secret: true }] : []),
    ],
  };
}

/** A scene as a picture, which is drawn when it is sent. Its alt text names what is in view, and where. */
export function pictureOf(
  scene: Scene,
  sheet: Pick<VisibleMap<Chart>, "map" | "chart" | "measures">,
): Attachment {
  const { map, chart } = sheet;
  const { left, top, width, height } = scene.window ?? { ...map, left: 0, top: 0 };
  const inView = (point: Point): boolean => {
    const { x, y } = chart.toPixel(point);
    return isOnPicture({ width, height }, { x: x - left, y: y - top });
  };
  const [first, last] = [0.001, 0.999].map((share) =>
    chart.fromPixel({ x: left + width * share, y: top + height * share }),
  );
  const extent = first && last ? `, from ${placeWords(first, sheet)} to ${placeWords(last, sheet)}` : "";
  const named = scene.tokens.filter(({ label, at }) => label && inView(at)).slice(0, 80);
  const lines = scene.trails.flatMap(({ label, points }) => (label && points.some(inView) ? label : []));
  const alt = [
    `Map of ${scene.title}${extent}.`,
    (scene.lookouts || scene.explored) && "What is out of sight is darkened.",
    ...named.map(({ label, at }) => `${label}: ${placeWords(at, sheet)}.`),
    lines.length > 0 && `Lines: ${listed(lines)}.`,
    !scene.art &&
      !scene.explored &&
      `Its terrains: ${listed(scene.survey.terrains.map(({ name }) => name))}.`,
  ];
  return {
    name: fileName(map.name, "jpg"),
    alt: shorten(alt.filter(Boolean).join(" "), ALT_LIMIT),
    job: { name: "draw-map", input: scene },
  };
}
