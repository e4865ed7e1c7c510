import { referencesOfMap } from "../../engine/campaign/atlas.js";
import type { Campaign } from "../../engine/campaign/campaign.js";
import type { EntryOf } from "../../engine/campaign/entries.js";
import type { Library } from "../../engine/campaign/library.js";
import { same } from "../../engine/core/json.js";
import { refuse } from "../../engine/core/refusal.js";
import type { GameMap } from "../../engine/map/map.js";
import type { Measures } from "../../engine/map/measures.js";
import type { Bearings, Landmark } from "../../engine/map/places.js";
import type { Chart } from "../../engine/map/projection/chart.js";
import type { chartOf, GlobeChart } from "../../engine/map/projection/globe.js";
import { type Survey, surveyOf } from "../../engine/map/survey.js";
import type { Fog } from "../../engine/view/fog.js";
import { knownFog } from "../../engine/view/fog.js";
import { knownFigures, type MapFigure } from "../../engine/view/map-figures.js";
import { knownChains, knownMarkers, type SeenChain, type SeenMarker } from "../../engine/view/maps.js";
import { TABLE } from "../../engine/view/viewer.js";
import type { Call, Look } from "../frame/call.js";
import { mapMeant } from "./options.js";

export type Charts = typeof chartOf;

/** The `prepare` of every command that reads a place: d3 is loaded by the first of them, and not at the start. */
export async function loadCharts(): Promise<Charts> {
  return (await import("../../engine/map/projection/globe.js")).chartOf;
}

export interface Mark extends Landmark {
  marker?: SeenMarker;
  figure?: MapFigure;
}

/** A map for one viewer, with all that they may see on it and nothing else. */
export interface VisibleMap<Charted extends Chart = GlobeChart> extends Bearings<Mark> {
  chart: Charted;
  /** The state that it was read from. */
  state: Campaign;
  fog?: Fog;
  markers: SeenMarker[];
  chains: SeenChain[];
  figures: MapFigure[];
}

export function visibleMapOf<Charted extends Chart>(
  look: Look,
  given: GameMap | undefined,
  charts: (map: GameMap) => Charted,
  state = look.campaign.state,
): VisibleMap<Charted> {
  const { viewer, channel } = look;
  const map = mapMeant(look, given);
  const [markers, figures] = [knownMarkers(state, viewer, map), knownFigures(state, viewer, channel, map)];
  return {
    map,
    chart: charts(map),
    state,
    fog: knownFog(state, viewer, map),
    measures: measuresOf(look, map),
    markers,
    chains: knownChains(state, viewer, map),
    figures,
    landmarks: [
      ...figures.flatMap((figure) =>
        figure.place ? [{ name: figure.name, place: figure.place, figure }] : [],
      ),
      ...markers.map((marker) => ({ name: marker.name, label: marker.label, place: marker.place, marker })),
    ],
    here: ownFigure(look, figures)?.place,
  };
}

/** The speaker's current character. */
export function ownFigure(
  { campaign, viewer: { user } }: Look,
  figures: readonly MapFigure[],
): MapFigure | undefined {
  const own = figures.filter(({ owner }) => user !== undefined && owner === user);
  return own.find(({ id }) => id === campaign.state.players[user ?? ""]?.character) ?? own[0];
}

/** The same look, with only what everybody in the channel may know. */
export function asTable(look: Look, map: GameMap): Look {
  if (map.hidden)
    refuse(`${map.name} is hidden from the players. Reveal it first with /map edit hidden:false.`);
  return { ...look, viewer: TABLE };
}

export function measuresOf({ library }: Look, { measure }: Pick<GameMap, "measure">): Measures {
  return { all: library.all("measure"), own: found(library, "measure", measure) };
}

export function surveyFor({ library, campaign }: Look, map: GameMap): Survey {
  return surveyOf(map, (name) => found(library, "terrain", name), campaign.blob);
}

/** The ground as far as the viewer knows it. */
export function knownSurvey(look: Look, { map, fog }: VisibleMap): Survey {
  return { ...surveyFor(look, map), known: fog?.seen };
}

function found<Kind extends "measure" | "terrain">(
  library: Library,
  kind: Kind,
  name: string,
): EntryOf<Kind> {
  return (
    library.find(kind, name) ??
    refuse(`The library has no ${kind} called “${name}”. Make it with /library define.`)
  );
}

/** The map's record, to be changed. With `worked`, it refuses if the map is no longer the one that slow work was done on. */
export function draftOf({ state }: Call, { id, name }: GameMap, worked?: GameMap): GameMap {
  const draft = state.maps[id] ?? refuse(`${name} is no longer there.`);
  if (worked && !same(draft, worked)) refuse(`${name} changed while that was being worked out. Try again.`);
  return draft;
}

/** The campaign copies what a map names, so that an upgrade never changes its ground. */
export function keepEntries({ library }: Call, map: GameMap): void {
  for (const { kind, name } of referencesOfMap(map)) library.use(kind, name);
}

/** What is put on a map stands in the way of undoing the map's making, but not of undoing a stroke of paint. */
export function relyOn({ library }: Call, { id }: Pick<GameMap, "id">): void {
  library.reliedOn.add(`atlas/${id}`);
}
