import { heightWords } from "../../../engine/map/measures.js";
import { coordinateWords, findLandmark, placeWords } from "../../../engine/map/places.js";
import type { SeenMarker } from "../../../engine/view/maps.js";
import { command } from "../../frame/command.js";
import { bold, bullet, lines, quote, small } from "../../frame/markup.js";
import { required } from "../../frame/option.js";
import { wayWords } from "../distance.js";
import { ANEW, audienceWords, colourWords, markerName, whichMap } from "../options.js";
import { BLANK } from "../show.js";
import { showButton } from "../view-buttons.js";
import { loadCharts, visibleMapOf } from "../visible-map.js";
import { itemWords } from "./items.js";
import { MILL } from "./markers.js";

function loadOf({ carries: { unit, objective, depot }, item }: SeenMarker): string[] {
  const load = [
    unit && `Unit: ${unit}`,
    objective && `Objective: ${objective}`,
    depot && `Supply depot: ${depot}`,
    item && `Item: ${itemWords(item)}`,
  ];
  return load.flatMap((line) => (line ? bullet(line) : []));
}

export const show = command({
  name: "marker show",
  summary: "Pick a marker: its note, and all that it carries",
  who: "anybody",
  options: { marker: required(markerName, "The marker"), map: whichMap },
  examples: [BLANK, MILL, "@player /marker show mill"],
  prepare: loadCharts,
  run(call, options, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { chart, measures, here } = visible;
    const { name, label, place, marker, figure } = findLandmark(options.marker, visible.landmarks);
    const figures = [
      !chart.round && coordinateWords(place, measures),
      marker && `${colourWords(marker.colour)} ${marker.icon}`,
      marker?.height !== undefined && `${heightWords(marker.height, measures)} tall`,
      marker?.seenBy && `seen by ${audienceWords(marker.seenBy)}`,
      figure && `${figure.side}, ${figure.status}${figure.hidden ? ", hidden" : ""}`,
    ];
    const text = lines(
      `${bold(name)}${label ? ` (${label})` : ""} is at ${placeWords(place, visible)}${here && here !== place ? `, ${wayWords(here, place, visible)} from you` : ""}.`,
      marker?.note && quote(marker.note),
      marker && loadOf(marker),
      small(figures.filter(Boolean).join(" · ")),
    );
    const button = showButton(call, visible, "Show on the map", { centre: chart.toPixel(place), zoom: 4 });
    return {
      private: { text, buttons: [[{ ...button, stamp: ANEW }]] },
      data: {
        name,
        label,
        ...place,
        note: marker?.note,
        icon: marker?.icon,
        colour: marker?.colour,
        carries: marker?.carries,
      },
    };
  },
});

export const list = command({
  name: "marker list",
  summary: "List a map's markers, to pick one",
  who: "anybody",
  options: { map: whichMap },
  examples: [BLANK, MILL, "@player /marker list"],
  prepare: loadCharts,
  run(call, options, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { map, landmarks } = visible;
    const data = { markers: landmarks.map(({ name, place }) => ({ name, ...place })) };
    if (landmarks.length === 0) return { private: `${map.name} has no markers.`, data };
    const choices = landmarks.map(({ name, place }) => ({
      label: name,
      value: name,
      hint: placeWords(place, visible),
    }));
    const rows = landmarks.map(({ name, place, marker, figure }) =>
      bullet(
        `${bold(name)} ${placeWords(place, visible)}${marker?.secret || figure?.hidden ? " · hidden" : ""}`,
      ),
    );
    const picker = {
      command: "marker show",
      options: { map: `#${map.id}` },
      option: "marker",
      prompt: "Pick a marker",
      choices,
    };
    return { private: { text: lines(bold(map.name), rows), picker }, data };
  },
});
