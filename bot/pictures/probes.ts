import type { Jobs } from "../../commands/frame/jobs.js";
import { flatChart } from "../../engine/map/projection/chart.js";
import { chartOf } from "../../engine/map/projection/globe.js";
import { type GroundPoint, type SightLine, sighting, spotAt } from "../../engine/map/sight/profile.js";
import { viewshed } from "../../engine/map/sight/viewshed.js";
import { unknownPixels } from "../../engine/map/unknown.js";
import { groundOf } from "./map/grounds.js";

export function probeMap({ survey, points }: Jobs["probe-map"]["input"]): GroundPoint[] {
  const [ground, chart] = [groundOf(survey), chartOf(survey.map)];
  return points.map((point) => spotAt(ground, chart, point));
}

export function checkSight({ survey, from, to, limit }: Jobs["check-sight"]["input"]): SightLine[] {
  const [ground, chart] = [groundOf(survey), flatChart(survey.map)];
  return to.map((target) => sighting(ground, chart, from, target, limit));
}

export function lookAround({ survey, lookout }: Jobs["look-around"]["input"]): number {
  const chances = viewshed(groundOf(survey), lookout);
  for (const at of survey.known ? unknownPixels(survey.map, survey.known) : []) chances[at] = 0;
  let seen = 0;
  for (let at = 0; at < chances.length; at++) if (chances[at] !== 0) seen++;
  return seen / chances.length;
}
