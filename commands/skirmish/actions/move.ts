import { refuse } from "../../../engine/core/refusal.js";
import { obstacleToAttack } from "../../../engine/encounter/attack/attack.js";
import { type Combatant, isWithParty } from "../../../engine/encounter/combatant.js";
import type { Declaration } from "../../../engine/encounter/encounter.js";
import { type Action, stampOf } from "../../../engine/encounter/encounter.js";
import { TACKS, type Tack } from "../../../engine/encounter/map/binding.js";
import type { Board } from "../../../engine/encounter/map/board.js";
import { partingWarning } from "../../../engine/encounter/map/foresight.js";
import { reachFor } from "../../../engine/encounter/map/reach.js";
import type { Course } from "../../../engine/encounter/map/ways.js";
import { courseOf } from "../../../engine/encounter/map/ways.js";
import { enemiesOf, type Field, type FieldPlay } from "../../../engine/encounter/play.js";
import { readPlace } from "../../../engine/map/places.js";
import { flatChart } from "../../../engine/map/projection/chart.js";
import { knownField } from "../../../engine/view/roster.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines } from "../../frame/markup.js";
import type { Button } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { planMove } from "../../map/markers/walking.js";
import { place } from "../../map/options.js";
import { visibleMapOf } from "../../map/visible-map.js";
import { choice } from "../../options/basic.js";
import { playOf } from "../encounter/find-fight.js";
import { AS } from "./actor.js";
import { declare, SAY } from "./declare.js";

const WORDS: Record<Tack, { label: string; does: string; lack: string }> = {
  close: { label: "Close in", does: "close in", lack: "has nowhere to close in on" },
  back: { label: "Fall back", does: "fall back", lack: "can get no farther from the foe" },
  cover: { label: "Take cover", does: "take cover", lack: "has no better cover within a walk" },
  door: {
    label: "Open door",
    does: "go and open the nearest door",
    lack: "knows of no shut door with a free way to it",
  },
};

/** A button for each way of moving that would take somebody anywhere just now. None without a binding map. */
export function moveButtons(
  { state, library }: Pick<Look, "state" | "library">,
  who: Combatant,
  { encounter }: Field,
): Button[] {
  const field = knownField(state, TABLE, encounter);
  const [{ board }, known] = [field, field.party.find(({ id }) => id === who.id)];
  if (!board || !known) return [];
  const play: FieldPlay = { state, library, field, dice: { roll: () => 1 }, emit: () => {} };
  const alone = enemiesOf(field, known).length === 0;
  return TACKS.filter((way) => leads(courseOf(play, board, known, way))).map((way) => ({
    label: alone && way === "close" ? "Search" : WORDS[way].label,
    command: "move",
    options: { way, as: who.name },
    stamp: stampOf(encounter),
  }));
}

function leads(course: Course | undefined): course is Course {
  return course !== undefined && (course.route.length > 0 || course.door !== undefined);
}

function planWay(
  call: Call,
  field: Field,
  board: Board,
  who: Combatant,
  way: Tack,
): { text: string; runs: boolean } {
  const play = { ...playOf(call), field };
  const course = courseOf(play, board, who, way);
  if (!leads(course)) return refuse(`${who.name} ${WORDS[way].lack}.`);
  if (field.encounter.binding) field.encounter.binding.moves[who.id] = way;
  const warning = partingWarning(play, board, who, course.route);
  const text = `👣 ${bold(who.name)} will ${WORDS[way].does}${course.runs ? ", at a run" : ""}.`;
  return { text: lines(text, warning && `⚠️ ${warning}`), runs: course.runs };
}

export const moveOnMap = command({
  name: "move",
  summary: "On a binding map, declare a move, and an attack or a defence to follow it",
  who: "anybody",
  writes: true,
  options: {
    way: optional(choice(TACKS), "Close in, fall back, take cover or open a door"),
    to: optional(place, "Or a cell"),
    say: SAY,
    as: AS,
  },
  examples: [
    "/map create name:Yard size:30 x 20 cell:2",
    "/map deploy binding:true party:B5 foes:N5",
    "@player /move way:close",
  ],
  run(call, { way, to, ...declaring }) {
    let planned: string | undefined;
    let earlier: [string, Declaration] | undefined;
    const reply = declare(call, { ...declaring, unwarned: true }, (who, field): Action => {
      const { board, encounter } = field;
      if (!board)
        return refuse("This fight is on no binding map. The GM can bind it with /map deploy binding:true.");
      if (!isWithParty(who)) refuse(`${who.name} walks by itself. Put it anywhere with /marker move.`);
      if (!way === !to) refuse("Give a way, or a cell to go to.");
      const visible = visibleMapOf(call, call.state.maps[encounter.binding?.map ?? ""], flatChart);
      const here = call.state.positions[who.id]?.place;
      const { text, runs } = way
        ? planWay(call, field, board, who, way)
        : planMove(call, field, board, who, readPlace(to as string, { ...visible, here }), visible.measures);
      planned = text;
      const declared = call.state.declarations[who.id];
      earlier = declared && !declared.carried ? [who.id, declared] : undefined;
      if (earlier) return earlier[1].action;
      // Those who seek safety defend, unless they can shoot from there.
      const wary = (way === "back" || way === "cover") && reachFor(call, who).most === 0;
      const armed = who.side !== "character" || !obstacleToAttack(call, who, undefined, 0);
      return { kind: runs && way !== "close" ? "pass" : wary || !armed ? "defend" : "attack" };
    });
    // What was declared before stands whole, with its speech and its repeating.
    if (earlier)
      call.state.declarations[earlier[0]] = { ...earlier[1], say: declaring.say ?? earlier[1].say };
    return planned === undefined ? reply : { ...reply, confirm: lines(planned, reply.confirm) };
  },
});
