import { same } from "../../engine/core/json.js";
import { findByName, fold } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { type Combatant, isStanding } from "../../engine/encounter/combatant.js";
import { outcomeOf } from "../../engine/encounter/ending.js";
import { boardOf } from "../../engine/encounter/map/board.js";
import { bindTo, type Rallies, unbind } from "../../engine/encounter/map/deploy.js";
import { lookAround } from "../../engine/encounter/map/sighting.js";
import { areApart, ROUNDS_APART } from "../../engine/encounter/map/stalemate.js";
import type { Field, FieldPlay } from "../../engine/encounter/play.js";
import { countCells } from "../../engine/map/cells.js";
import type { Terrain } from "../../engine/map/entries.js";
import type { GameMap } from "../../engine/map/map.js";
import { readPlace } from "../../engine/map/places.js";
import { flatChart } from "../../engine/map/projection/chart.js";
import { isSolid, planKey, planOf } from "../../engine/map/squares/plan.js";
import type { Call, Look } from "../frame/call.js";
import { relyOn, surveyFor, visibleMapOf } from "./visible-map.js";

/** Each searches the map in its turn, and a round must stay within its budget. */
const ENTRY_LIMIT = 40;
/** The movement of a battle whose figures for each terrain serve here too. */
const ON_FOOT = "Foot";

export function playOn({ state, library, dice, emit }: Call, field: Field): FieldPlay {
  return { state, library, dice, emit, field };
}

/** A road makes a march faster, but not a dash across a room. */
function footingOf({ library }: Look, terrains: readonly Terrain[]): number[] {
  const { terrains: named = {}, elsewhere = 1 } = library.find("movement", ON_FOOT) ?? {};
  const multipliers = new Map(Object.entries(named).map(([name, multiplier]) => [fold(name), multiplier]));
  return terrains.map((terrain) =>
    Math.min(1, multipliers.get(fold(terrain.name)) ?? (isSolid(terrain) ? 0 : elsewhere)),
  );
}

/** Gives a map its board, or brings that up to date with its paint. Returns whether anything changed. */
export function layBoard(call: Call, map: GameMap): boolean {
  const [survey, old] = [surveyFor(call, map), call.state.boards[map.id]];
  const footing = footingOf(call, survey.terrains);
  if (old?.key === planKey(survey, footing)) return false;
  const plan = planOf(survey, footing, call.campaign.blob);
  const kept = old && same(countCells(old.map), countCells(map));
  call.state.boards[map.id] = { ...plan, seen: kept ? old.seen : "" };
  relyOn(call, map);
  return true;
}

/** Returns the hidden foes that the map now hides. */
export function bindFight(call: Call, field: Field, map: GameMap, rallies: Rallies): Combatant[] {
  if ([...field.party, ...field.foes].filter(isStanding).length > ENTRY_LIMIT)
    refuse(`A binding map holds at most ${ENTRY_LIMIT} entries. Make groups of them with /encounter merge.`);
  layBoard(call, map);
  call.state.displays[call.channel] = map.id;
  return bindTo(playOn(call, field), map, rallies);
}

/** Deploys a fight that has just begun on the map that a room names, and binds it. No GM need watch over it. */
export function fightOnMap(
  call: Call,
  field: Field,
  room: { name: string; party?: string; foes?: string },
): void {
  const map = findByName(room.name, Object.values(call.state.maps), "map");
  if (map.hidden) (call.state.maps[map.id] as GameMap).hidden = undefined;
  const author = { ...call, viewer: { ...call.viewer, gm: true } };
  const visible = visibleMapOf(author, map, flatChart, call.state);
  const [party, foes] = [room.party, room.foes].map((at) => (at ? readPlace(at, visible) : undefined));
  bindFight(call, field, map, { party, foes, afresh: true });
  if (field.encounter.binding) field.encounter.binding.unattended = true;
}

/** What the GM should know after placing somebody, if the sides cannot reach each other. */
export function apartWords(call: Call, field: Field): string | undefined {
  return field.board && areApart(playOn(call, field), field.board)
    ? "⚠️ The two sides cannot reach each other: no way, door or shot joins them."
    : undefined;
}

/** After any change to a bound fight: its board follows the map, the party looks around, and a stalemate may end it. */
export function keepToMap(call: Call, field: Field): void {
  const { state } = call;
  const { encounter } = field;
  const { binding } = encounter;
  const map = binding && state.boards[binding.map] && state.maps[binding.map];
  if (!binding || !map) {
    unbind(playOn(call, field));
    return;
  }
  if (layBoard(call, map)) field.board = boardOf(state, map.id, field);
  encounter.distance = 0;
  if (field.board) lookAround(playOn(call, field), field.board);
  const abandoned = (binding.apart ?? 0) >= ROUNDS_APART && binding.unattended;
  if (abandoned && !outcomeOf(field)) call.endFight(field, "ended");
}
