import { addMarker, contentsOf } from "../../../engine/campaign/atlas.js";
import { TEXT_LIMIT } from "../../../engine/core/fields.js";
import { copy } from "../../../engine/core/json.js";
import { fold, NAME_LIMIT } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { LIMITS, type Marker } from "../../../engine/map/map.js";
import { inHeights } from "../../../engine/map/measures.js";
import { bare, findLandmark, placeWords, readPlace } from "../../../engine/map/places.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import type { Reply } from "../../frame/message.js";
import { optional, required, type ValuesOf } from "../../frame/option.js";
import { newName, text } from "../../options/basic.js";
import { entry } from "../../options/entry.js";
import { figure } from "../../wording/phrases.js";
import { dimension } from "../edit.js";
import {
  ANEW,
  audience,
  audienceWords,
  COLOURS,
  colour,
  edited,
  length,
  lengthOf,
  markerName,
  place,
  whichMap,
} from "../options.js";
import { BLANK } from "../show.js";
import { heightOf } from "../sight.js";
import { showButton } from "../view-buttons.js";
import { loadCharts, relyOn, type VisibleMap, visibleMapOf } from "../visible-map.js";
import { itemCalled, itemName } from "./items.js";

export const MILL = "/marker add name:Old Mill at:F7 icon:house";

const carried = text(NAME_LIMIT);

const TRAITS = {
  icon: optional(entry("icon"), "Its picture"),
  colour: optional(colour, "A colour's name, or #rrggbb"),
  "seen-by": optional(audience, "everybody, gm, or forces and characters by name"),
  label: optional(text(NAME_LIMIT), "What the map shows in place of its name, or none"),
  note: optional(text(TEXT_LIMIT), "Shown to whoever picks it, or none"),
  height: optional(length, "How tall it is, for sight"),
  altitude: optional(length, "How far above the ground it is"),
  plane: optional(dimension, "Its plane, if not the map's"),
  interstice: optional(dimension, "Its interstice, if not the map's"),
  item: optional(itemName, "The item that it carries, or none"),
  unit: optional(carried, "The unit that it carries, or none"),
  objective: optional(carried, "The objective that it carries, or none"),
  depot: optional(carried, "The supply depot that it carries, or none"),
  map: whichMap,
};

function dress(
  call: Call,
  marker: Marker,
  given: Partial<ValuesOf<typeof TRAITS>>,
  visible: VisibleMap,
): void {
  const { place, carries } = marker;
  marker.icon = call.library.use("icon", given.icon?.name ?? marker.icon).name;
  marker.colour = given.colour ?? marker.colour;
  marker.seenBy = given["seen-by"] ?? marker.seenBy;
  marker.label = edited(marker.label, given.label);
  if (marker.label !== undefined && fold(marker.label) === "")
    refuse("A label cannot be empty. Give none to show the name.");
  marker.note = edited(marker.note, given.note);
  marker.height = heightOf(given.height, visible, "height") ?? marker.height;
  if (given.altitude)
    place.altitude = lengthOf(given.altitude, inHeights(visible.measures), "altitude", -1e7, 1e7);
  place.plane = given.plane ?? place.plane;
  place.interstice = given.interstice ?? place.interstice;
  for (const what of ["unit", "objective", "depot"] as const)
    carries[what] = edited(carries[what], given[what]);
  const item = edited(carries.item, given.item);
  carries.item = item && itemCalled(item, call).name;
  if (carries.item) call.library.reliedOn.add(`items/${fold(carries.item)}`);
  relyOn(call, { id: marker.map });
}

/** Names are unique on a map, among markers or among chains. */
export function checkRoom(others: readonly { name: string }[], name: string, what: "marker" | "chain"): void {
  if (others.some((other) => fold(other.name) === fold(name)))
    refuse(`This map already has a ${what} called ${name}.`);
  if (others.length >= LIMITS[`${what}s`])
    refuse(`A map has at most ${figure(LIMITS[`${what}s`])} ${what}s.`);
}

function told(call: Call, visible: VisibleMap, { name, place, seenBy }: Marker, verb: string): Reply {
  const button = showButton(call, visible, "Show on the map", {
    centre: visible.chart.toPixel(place),
    zoom: 2,
  });
  return {
    private: {
      text: `${verb} ${bold(name)} at ${placeWords(place, visible)} on ${visible.map.name}, seen by ${audienceWords(seenBy)}.`,
      buttons: [[{ ...button, stamp: ANEW }]],
    },
    data: { name, ...place },
  };
}

/** A marker's record, to be changed. */
function draftCalled({ state }: Call, name: string, visible: VisibleMap): Marker {
  const { marker, name: found } = findLandmark(name, visible.landmarks);
  return (
    state.markers[marker?.id ?? ""] ??
    refuse(`${found} is a combatant, whose marker can only be moved or removed.`)
  );
}

export const add = command({
  name: "marker add",
  summary: "Put a marker on a map",
  who: "gm",
  options: {
    name: required(newName, "Its name"),
    at: required(place, "A cell, a marker or coordinates"),
    ...TRAITS,
  },
  examples: [BLANK, MILL, "/marker add name:Pit at:30 north of Old Mill icon:skull seen-by:gm"],
  prepare: loadCharts,
  run(call, { name, at, ...given }, charts) {
    const visible = visibleMapOf(call, given.map, charts);
    checkRoom(contentsOf(call.campaign.state, visible.map).markers, name, "marker");
    const place = bare(readPlace(at, visible));
    const marker = addMarker(call.state, {
      map: visible.map.id,
      name,
      icon: "dot",
      colour: COLOURS.purple,
      place,
      seenBy: "all",
      carries: {},
    });
    dress(call, marker, given, visible);
    return told(call, visible, marker, "Put");
  },
});

export const edit = command({
  name: "marker edit",
  summary: "Change a marker, what it carries, or who sees it",
  who: "gm",
  options: { marker: required(markerName, "The marker"), name: optional(newName, "A new name"), ...TRAITS },
  examples: [BLANK, MILL, "/marker edit marker:mill note:The wheel still turns. colour:orange"],
  prepare: loadCharts,
  run(call, { marker: called, name, map, ...given }, charts) {
    if (!name && Object.keys(given).length === 0)
      refuse("Say what to change. /marker show has the marker as it is.");
    const visible = visibleMapOf(call, map, charts);
    const marker = draftCalled(call, called, visible);
    const others = contentsOf(call.campaign.state, { id: marker.map }).markers.filter(
      ({ id }) => id !== marker.id,
    );
    if (name) checkRoom(others, name, "marker");
    marker.name = name ?? marker.name;
    dress(call, marker, given, visible);
    return told(call, visible, marker, "Changed");
  },
});

export const copyMarker = command({
  name: "marker copy",
  summary: "Put a copy of a marker somewhere else",
  who: "gm",
  options: {
    marker: required(markerName, "The marker to copy"),
    name: required(newName, "The copy's name"),
    at: required(place, "Where it goes"),
    map: whichMap,
    onto: optional(whichMap.kind, "Another map to put it on"),
  },
  examples: [BLANK, MILL, "/marker copy marker:mill name:New Mill at:K3"],
  prepare: loadCharts,
  run(call, { name, at, onto, ...options }, charts) {
    const from = visibleMapOf(call, options.map, charts);
    const visible = onto ? visibleMapOf(call, onto, charts) : from;
    checkRoom(contentsOf(call.campaign.state, visible.map).markers, name, "marker");
    const model = copy(draftCalled(call, options.marker, from));
    const marker = addMarker(call.state, {
      ...model,
      map: visible.map.id,
      name,
      place: bare(readPlace(at, visible)),
    });
    dress(call, marker, {}, visible);
    return told(call, visible, marker, "Put");
  },
});

export const remove = command({
  name: "marker remove",
  summary: "Take a marker or a combatant off a map",
  who: "gm",
  options: { marker: required(markerName, "The marker"), map: whichMap },
  examples: [BLANK, MILL, "/marker remove mill"],
  prepare: loadCharts,
  run(call, options, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { name, marker, figure } = findLandmark(options.marker, visible.landmarks);
    if (marker) delete call.state.markers[marker.id];
    if (figure) delete call.state.positions[figure.id];
    return { private: `Took ${bold(name)} off ${visible.map.name}.` };
  },
});
