import { refuse } from "../../engine/core/refusal.js";
import { isRunning } from "../../engine/encounter/encounter.js";
import type { Rallies } from "../../engine/encounter/map/deploy.js";
import { unbind } from "../../engine/encounter/map/deploy.js";
import { fieldOf } from "../../engine/encounter/play.js";
import { begin } from "../../engine/encounter/roster/muster.js";
import { deployment } from "../../engine/map/deploy.js";
import type { GameMap, Place } from "../../engine/map/map.js";
import { readPlace } from "../../engine/map/places.js";
import type { MapFigure } from "../../engine/view/map-figures.js";
import type { Call } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, lines, small } from "../frame/markup.js";
import type { Reply } from "../frame/message.js";
import { optional, required } from "../frame/option.js";
import { some } from "../library/account.js";
import { flag } from "../options/basic.js";
import { apartWords, bindFight, playOn } from "./binding.js";
import { ANEW, knownMap, place, whichMap } from "./options.js";
import { onTheFight } from "./picture.js";
import { BLANK } from "./show.js";
import { viewOf } from "./view-buttons.js";
import { asTable, loadCharts, relyOn, type VisibleMap, visibleMapOf } from "./visible-map.js";

export const use = command({
  name: "map use",
  summary: "Choose the map that commands in this channel mean",
  who: "gm",
  options: { map: required(knownMap, "The map") },
  examples: [BLANK, "/map use Meadow"],
  run(call, { map }) {
    call.state.displays[call.channel] = map.id;
    relyOn(call, map);
    return {
      private: lines(
        `${bold(map.name)} is now this channel's map.`,
        map.hidden && small("It is hidden, so the players' commands do not reach it."),
      ),
    };
  },
});

export function stand(call: Call, { map }: VisibleMap, { id }: MapFigure, place: Place): void {
  call.state.positions[id] = { map: map.id, place };
  relyOn(call, map);
}

function deployBound(call: Call, map: GameMap, rallies: Rallies): Reply {
  const encounter = call.state.encounters[call.channel];
  if (!encounter || encounter.outcome)
    refuse("There is no fight here to bind. Start one with /encounter add.");
  asTable(call, map);
  const field = fieldOf(call.state, encounter);
  const fresh = encounter.binding?.map !== map.id;
  if (encounter.round === 0) begin(playOn(call, field), field);
  const lurking = bindFight(call, field, map, rallies).map(({ name }) => name);
  call.row.line = `/map deploy map:${map.name} binding:true`;
  const advice = "Walls, doors and sight count. An action walks to its target, and More… has other moves.";
  return {
    public: fresh || rallies.afresh ? lines(bold(map.name), small(advice)) : undefined,
    private: {
      text: lines(
        lurking.length > 0 && `The map hides ${some(lurking, 10)} until seen. Foes out of sight still act.`,
        apartWords(call, field),
        small("/marker move puts anybody anywhere."),
      ),
      buttons: [[{ label: "GM’s map", command: "map show", options: { map: `#${map.id}` }, stamp: ANEW }]],
    },
  };
}

export const deploy = command({
  name: "map deploy",
  summary: "Put this channel's combatants on a map, and show it",
  who: "gm",
  options: {
    party: optional(place, "Where the party gathers"),
    foes: optional(place, "Where the others do"),
    afresh: optional(flag, "Move those already on it too"),
    map: whichMap,
    binding: optional(flag, "Walls, distance and sight count, and the players see only what they have seen"),
  },
  examples: [BLANK, "/map deploy party:D7 foes:G7"],
  prepare: loadCharts,
  run(call, options, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { map, chart, figures } = visible;
    if (chart.round)
      refuse(`${map.name} is of the globe. A fight needs a tactical map: cut one out with /map reproject.`);
    const [party, foes] = [options.party, options.foes].map((at) =>
      at ? readPlace(at, visible) : undefined,
    );
    if (options.binding ?? map.id in call.state.boards)
      return deployBound(call, map, { party, foes, afresh: options.afresh });
    delete call.state.boards[map.id];
    const encounter = call.state.encounters[call.channel];
    if (isRunning(encounter) && encounter.binding) unbind(playOn(call, fieldOf(call.state, encounter)));
    const standing = figures.filter(({ status }) => status !== "dead");
    if (standing.length === 0)
      refuse("There is nobody here to put on the map. Start a fight with /encounter add.");
    const places = deployment(map, figures, { party, foes }, options.afresh);
    for (const [figure, place] of places) stand(call, visible, figure, place);
    const moving = standing.filter((figure) => places.has(figure));
    call.state.displays[call.channel] = map.id;
    for (const id of Object.keys(call.state.positions))
      if (!(id in call.state.combatants)) delete call.state.positions[id];
    const hidden = moving.filter((figure) => figure.hidden).map(({ name }) => name);
    const aside = hidden.length > 0 ? `Only you see ${some(hidden, 10)}: /map show has them.` : undefined;
    if (aside && hidden.length === moving.length) return { private: aside };
    call.row.line = `/map deploy map:${map.name}`;
    const text = lines(bold(map.name), small("Move your character with /marker move."));
    const table = asTable(call, map);
    const shown = visibleMapOf(table, map, charts, call.state);
    return { public: { text, ...viewOf(table, shown, onTheFight(shown)) }, private: aside };
  },
});
