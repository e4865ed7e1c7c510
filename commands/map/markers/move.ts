import { contentsOf } from "../../../engine/campaign/atlas.js";
import type { Campaign } from "../../../engine/campaign/campaign.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Combatant } from "../../../engine/encounter/combatant.js";
import { isUnseen, isWithParty } from "../../../engine/encounter/combatant.js";
import { declarationOf, obstacleToChoosing } from "../../../engine/encounter/declare.js";
import { isRunning, stampOf } from "../../../engine/encounter/encounter.js";
import { boardOf } from "../../../engine/encounter/map/board.js";
import { eyesOf, lookAround } from "../../../engine/encounter/map/sighting.js";
import type { Field } from "../../../engine/encounter/play.js";
import { fieldOf, present } from "../../../engine/encounter/play.js";
import type { Place } from "../../../engine/map/map.js";
import { bare, findLandmark, placeWords, readPlace } from "../../../engine/map/places.js";
import { isOnPicture } from "../../../engine/map/projection/chart.js";
import type { MapFigure } from "../../../engine/view/map-figures.js";
import type { SeenMarker } from "../../../engine/view/maps.js";
import { isGm, requireGm } from "../../frame/access.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, small } from "../../frame/markup.js";
import type { Button, Reply } from "../../frame/message.js";
import { joined } from "../../frame/message.js";
import { optional, required } from "../../frame/option.js";
import { apartWords, layBoard, playOn } from "../binding.js";
import { stand } from "../display.js";
import { wayWords } from "../distance.js";
import { ANEW, markerName, place, whichMap } from "../options.js";
import { BLANK } from "../show.js";
import { showButton } from "../view-buttons.js";
import { loadCharts, ownFigure, relyOn, type VisibleMap, visibleMapOf } from "../visible-map.js";
import { checkRoom, MILL } from "./markers.js";
import { planMove, routeTo } from "./walking.js";

interface Mover {
  name: string;
  label?: string;
  place?: Place;
  figure?: MapFigure;
  marker?: SeenMarker;
}

/** A combatant who is not on the map yet can be moved onto it. */
function moverCalled(call: Call, name: string | undefined, { figures, markers }: VisibleMap): Mover {
  const movers: Mover[] = [
    ...figures.map((figure) => ({ ...figure, figure })),
    ...markers.map((marker) => ({ ...marker, marker })),
  ];
  const own = ownFigure(call, figures);
  const mover = name ? findLandmark(name, movers) : movers.find(({ figure }) => own && figure === own);
  if (!mover) return refuse("Say which marker: you have no character here.");
  if (!mover.figure || mover.figure.owner !== call.viewer.user) requireGm(call, `move ${mover.name}`);
  else if (mover.figure.status !== "standing")
    requireGm(call, `move ${mover.name}, who is ${mover.figure.status}`);
  return mover;
}

function fieldAround(state: Campaign, { encounter: key }: Combatant): Field | undefined {
  const encounter = state.encounters[key ?? ""];
  return isRunning(encounter) ? fieldOf(state, encounter) : undefined;
}

/** In a fight on a binding map, a player's move waits for the round, and goes with whatever action is declared. */
function declareMove(call: Call, visible: VisibleMap, field: Field, who: Combatant, place: Place): Reply {
  const { encounter, board } = field;
  if (!board || encounter.binding?.map !== visible.map.id)
    return refuse(`${who.name} is in a fight on another map.`);
  const obstacle = obstacleToChoosing(who);
  if (obstacle) refuse(obstacle);
  const { text, runs } = planMove(call, field, board, who, place, visible.measures);
  const data = { name: who.name, ...place };
  if (declarationOf(call.state, who)) return { private: text, data };
  const then = (label: string, command: string): Button => ({
    label,
    command,
    options: { as: who.name },
    stamp: stampOf(encounter),
  });
  const buttons = runs
    ? [then("Run", "pass")]
    : [then("Attack", "attack"), then("Defend", "defend"), then("Only move", "pass")];
  return {
    private: { text: lines(text, small("The round still waits for an action.")), buttons: [buttons] },
    data,
  };
}

export const move = command({
  name: "marker move",
  summary: "Move your character on the map; the GM can move anything",
  who: "anybody",
  writes: true,
  options: {
    to: required(place, "A cell, a marker, coordinates, or a way such as 30ft north"),
    marker: optional(markerName, "What moves, if not your character"),
    map: whichMap,
  },
  examples: [
    BLANK,
    MILL,
    "@player /marker move C4",
    "@player /marker move 20 north-east",
    "/marker move marker:mill to:H2",
  ],
  prepare: loadCharts,
  run(call, options, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { map, chart } = visible;
    const { name, place: from, figure, marker } = moverCalled(call, options.marker, visible);
    const place = bare(readPlace(options.to, { ...visible, here: from }));
    if (!isOnPicture(map, chart.toPixel(place)))
      refuse(`That is off the map, on a neighbour of ${map.name}. Name that one as map.`);
    // A cell says nothing of planes, so whatever was away from the map's own stays there.
    for (const dimension of ["plane", "interstice"] as const) {
      if (marker && place[dimension] === map[dimension]) place[dimension] = marker.place[dimension];
    }
    const who = figure && call.state.combatants[figure.id];
    if (who && map.id in call.state.boards) layBoard(call, map);
    const field = who && fieldAround(call.state, who);
    const board =
      field?.board ?? (who && boardOf(call.state, map.id, { party: present(call.state), foes: [] }));
    if (who && field?.board && !isGm(call)) return declareMove(call, visible, field, who, place);
    // Between fights a walk may be of any length.
    if (who && board && !isGm(call)) routeTo(board, who, place, Number.POSITIVE_INFINITY, visible.measures);
    if (figure) stand(call, visible, figure, place);
    if (who && field?.board) lookAround(playOn(call, field), field.board);
    else if (who && board && isWithParty(who)) board.explore(eyesOf(board, [who]));
    if (marker)
      Object.assign(call.state.markers[marker.id] ?? {}, {
        place,
        ...(marker.map !== map.id && handOver(call, visible, name)),
      });
    const where = placeWords(place, visible);
    const message = {
      text: from
        ? `${bold(name)} moves ${wayWords(from, place, visible)}, to ${where}.`
        : `${bold(name)} is at ${where}.`,
      buttons: [
        [{ ...showButton(call, visible, "Map", { centre: chart.toPixel(place), zoom: 2 }), stamp: ANEW }],
      ],
    };
    const data = { name, ...place };
    const apart = field && apartWords(call, field);
    if (!figure || !who || figure.hidden || isUnseen(who) || map.hidden)
      return { private: joined(message, apart), data };
    // What was typed may name a hidden marker, and the history of a public move is public.
    call.row.line = `/marker move marker:${name} to:${where}`;
    return { public: message, private: apart, data };
  },
});

/** A marker that comes from a neighbouring map belongs to this one from then on. */
function handOver(call: Call, { map }: VisibleMap, name: string): { map: string } {
  checkRoom(contentsOf(call.campaign.state, map).markers, name, "marker");
  relyOn(call, map);
  return { map: map.id };
}
