import { listed } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Place } from "../../engine/map/map.js";
import { countWords, heightWords, lengthWords } from "../../engine/map/measures.js";
import { bare, compassWord, coordinateWords, placeWords, readPlace } from "../../engine/map/places.js";
import { isOnPicture, pixelIndex } from "../../engine/map/projection/chart.js";
import { degreeWords } from "../../engine/map/projection/degrees.js";
import type { GroundPoint } from "../../engine/map/sight/profile.js";
import { isExplored } from "../../engine/view/fog.js";
import { command } from "../frame/command.js";
import { bold, lines, small } from "../frame/markup.js";
import { optional, required } from "../frame/option.js";
import { ANEW, place, whichMap } from "./options.js";
import { BLANK } from "./show.js";
import { showButton } from "./view-buttons.js";
import { knownSurvey, loadCharts, type Mark, type VisibleMap, visibleMapOf } from "./visible-map.js";

/** A place with what to call it. */
export type Stop = Place & { name: string; landmark?: Mark };

export function stopAt(text: string | undefined, visible: VisibleMap): Stop {
  const own = visible.landmarks.find(({ place }) => place === visible.here);
  const found = text
    ? readPlace(text, visible)
    : own
      ? { ...own.place, landmark: own }
      : refuse("Say from where: you have no character on the map.");
  const name = found.landmark?.name ?? placeWords(found, visible);
  if (!isExplored(visible.fog, found)) refuse(`The party has not seen ${name} yet.`);
  return { ...found, name };
}

/** "120 m north-east". */
export function wayWords(
  from: Place,
  to: Place,
  { chart, measures }: Pick<VisibleMap, "chart" | "measures">,
): string {
  const metres = chart.distance(from, to);
  return `${lengthWords(metres, measures)}${metres > 0 ? ` ${compassWord(chart.bearing(from, to))}` : ""}`;
}

export const ENDS = {
  to: required(place, "A cell, a marker or coordinates"),
  from: optional(place, "If not your character"),
};

export const distance = command({
  name: "map distance",
  summary: "How far one place is from another",
  who: "anybody",
  options: { ...ENDS, map: whichMap },
  examples: [BLANK, "@player /map distance from:A1 to:F7"],
  async prepare(look, options) {
    const visible = visibleMapOf(look, options.map, await loadCharts());
    const [from, to] = [stopAt(options.from, visible), stopAt(options.to, visible)];
    const spots = await look.host.jobs.run("probe-map", {
      survey: knownSurvey(look, visible),
      points: [bare(from), bare(to)],
    });
    const [start, end] = spots as [GroundPoint, GroundPoint];
    return { visible, from, to, climb: end.altitude + to.altitude - start.altitude - from.altitude };
  },
  run(_, __, { visible, from, to, climb }) {
    const { chart, measures } = visible;
    const [metres, bearing] = [chart.distance(from, to), chart.bearing(from, to)];
    const direct = chart.round ? metres : Math.hypot(metres, climb);
    const remarks = [
      metres > 0 &&
        `Bearing ${Math.round(bearing) % 360}°${chart.round ? " at the start of the great circle" : ""}.`,
      Math.abs(climb) >= 0.05 &&
        `${heightWords(Math.abs(climb), measures)} ${climb > 0 ? "higher" : "lower"}.`,
      lengthWords(direct, measures) !== lengthWords(metres, measures) &&
        `${lengthWords(direct, measures)} through the air.`,
      (from.plane !== to.plane || from.interstice !== to.interstice) && "They are not on the same plane.",
    ].filter(Boolean);
    return {
      private: lines(
        `${to.name} is ${bold(wayWords(from, to, visible))} ${metres > 0 ? "of" : "from"} ${from.name}.`,
        remarks.length > 0 && small(remarks.join(" ")),
      ),
      data: { metres, bearing, climb, direct },
    };
  },
});

export const at = command({
  name: "map at",
  summary: "What the ground is at a place",
  who: "anybody",
  options: { place: required(place, "A cell, a marker or coordinates"), map: whichMap },
  examples: [BLANK, "@player /map at C4"],
  async prepare(look, options) {
    const visible = visibleMapOf(look, options.map, await loadCharts());
    const stop = stopAt(options.place, visible);
    const [spot] = await look.host.jobs.run("probe-map", {
      survey: knownSurvey(look, visible),
      points: [bare(stop)],
    });
    return { visible, stop, spot: spot as GroundPoint };
  },
  run(call, _, { visible, stop, spot }) {
    const { map, chart, measures, landmarks } = visible;
    const { terrain, altitude, margin, cover, density } = spot;
    const [pixel, degrees, where] = [
      chart.toPixel(stop),
      chart.globe.to(stop),
      placeWords({ x: stop.x, y: stop.y }, visible),
    ];
    const here = landmarks.filter(({ place: { x, y } }) => placeWords({ x, y }, visible) === where);
    const index = pixelIndex(map, pixel);
    const { latitude, longitude, altitude: lift } = map.anchor;
    const figures = [
      !chart.round && coordinateWords(stop, measures),
      isOnPicture(map, pixel) && `pixel ${index % map.width}, ${Math.floor(index / map.width)}`,
      !chart.round && (latitude !== 0 || longitude !== 0) && degreeWords(degrees),
      lift !== 0 && `${heightWords(altitude + lift, measures)} above the sea`,
    ];
    const text = lines(
      `${bold(where)} is ${bold(terrain.name)}.${terrain.text ? ` ${terrain.text}` : ""}`,
      `Altitude ${heightWords(altitude, measures)} · margin ${heightWords(margin, measures)} · cover ${countWords(cover)} · density ${countWords(density)}`,
      here.length > 0 && `Here: ${listed(here.map(({ name }) => name))}.`,
      small(figures.filter(Boolean).join(" · ")),
    );
    return {
      private: {
        text,
        buttons: [[{ ...showButton(call, visible, "Show", { centre: pixel, zoom: 4 }), stamp: ANEW }]],
      },
      data: {
        x: stop.x,
        y: stop.y,
        latitude: degrees.y,
        longitude: degrees.x,
        terrain: terrain.name,
        altitude,
        margin,
        cover,
        density,
      },
    };
  },
});
