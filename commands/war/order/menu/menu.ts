import { refuse } from "../../../../engine/core/refusal.js";
import type { SeenUnit } from "../../../../engine/view/battle.js";
import type { Look } from "../../../frame/call.js";
import { command } from "../../../frame/command.js";
import { bold, lines, small } from "../../../frame/markup.js";
import type { Message } from "../../../frame/message.js";
import { optional } from "../../../frame/option.js";
import { some } from "../../../library/account.js";
import { choice, flag, text } from "../../../options/basic.js";
import { counted } from "../../../wording/phrases.js";
import { JOINED, STARTED } from "../../access/examples.js";
import { runningBattle } from "../../access/find-battle.js";
import { oneOf } from "../../access/options.js";
import { mapsOf, spotWords } from "../../access/places.js";
import { viewpointOf } from "../../access/viewpoint.js";
import { checkFresh } from "../../battle/buttons.js";
import { doingWords } from "../../wording/things.js";
import { commanded, idleAt, orderContextOf, orderedAt, unitsIn, unitsMeant } from "../give.js";
import { attackName, REACH, unitNames } from "../options.js";
import { AIMED, askAim, PACES } from "./aims.js";
import { askDeed } from "./deeds.js";
import { MENU, MenuStep } from "./step.js";

const MOST_GROUPS = 20;

export const menu = command({
  name: MENU,
  summary: "Give an order step by step, with buttons and lists",
  who: "anybody",
  writes: true,
  options: {
    units: optional(unitNames, "Whom it is for"),
    do: optional(choice(AIMED), "What they are to do"),
    with: optional(attackName, "The attack to bombard with"),
    speed: optional(choice(PACES), "The pace of a move"),
    engage: optional(flag, "False marches past what they meet"),
    map: optional(
      oneOf((_, viewpoint) => mapsOf(viewpoint)),
      "The map on which to pick a cell",
    ),
    column: optional(text(3), "The cell's column"),
    ...REACH,
  },
  examples: [STARTED, JOINED, "@player /order menu", "@player /order menu units:all do:move"],
  run(call, { units: named, subordinates, as: _, ...aim }) {
    // The button that opens the menu has no stamp, and its message stays.
    const replaces = call.request.pressed?.stamp !== undefined;
    if (!named) return { private: { ...askUnits(call), replaces } };
    const context = orderContextOf(call, named);
    const units = unitsMeant(context, named);
    if (units.length === 0) refuse("You have no such unit on the field.");
    const title = bold(
      some(
        units.map(({ name }) => name),
        4,
      ),
    );
    const draft = {
      context,
      step: new MenuStep(call, context),
      units,
      whom: { units: named, subordinates },
      title,
    };
    return { private: { ...(aim.do ? askAim(draft, { ...aim, do: aim.do }) : askDeed(draft)), replaces } };
  },
});

/** The first step: whom the order is for. An umpire says first whose it is. */
function askUnits(look: Look): Message {
  const [record, { onlooker, battle }] = [runningBattle(look), viewpointOf(look)];
  checkFresh(look, record);
  const step = new MenuStep(look, { record });
  if (onlooker.force === undefined) {
    const forces = battle.forces.slice(1).map(({ plan: { name } }) => ({ label: name, value: name }));
    return step.ask(
      "In which force's name?",
      step.button("The force", MENU, { as: undefined }),
      "as",
      forces,
    );
  }
  const context = orderContextOf(look);
  const [units, idle] = [commanded(context), idleAt(context)];
  if (units.length === 0) refuse("You have no unit on the field.");
  const ordered = orderedAt(context);
  const choices = [
    { label: "All", value: "all", hint: counted(units.length, "unit") },
    ...(idle.length > 0 && idle.length < units.length
      ? [{ label: "Those without orders", value: "idle", hint: counted(idle.length, "unit") }]
      : []),
    ...groupsOf(units).map(([stem, count]) => ({
      label: `All ${stem}`,
      value: `${stem}*`,
      hint: counted(count, "unit"),
    })),
    ...units.map((unit) => ({
      label: `${unit.name}${ordered.has(unit.id) ? " 📜" : ""}`,
      value: unit.name,
      hint: `${unit.number} at ${spotWords(context, unit)} · ${doingWords(context, context.picture, unit)}`,
    })),
  ];
  const gates = context.picture.walls
    .filter(({ gate, owner }) => gate && owner === context.seat.force && context.seat.unit === undefined)
    .slice(0, 5)
    .map(({ name, open }) =>
      step.button(`${open ? "Shut" : "Open"} ${name}`, "order gate", { gate: name, open: !open }),
    );
  const question = lines(
    bold(`Orders for turn ${record.turn + 1}: for whom?`),
    ordered.size > 0 && small("📜 has a new order already"),
  );
  return step.ask(question, step.button("The units", MENU), "units", choices, [gates]);
}

/** The names that several units share but for a number. */
function groupsOf(units: readonly SeenUnit[]): [stem: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { name } of units) {
    const [, stem] = /^([^,;]+) \d+$/.exec(name) ?? [];
    if (stem) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, count]) => count > 1)
    .slice(0, MOST_GROUPS)
    .map(([stem]): [string, number] => [stem, unitsIn(`${stem}*`, units).length])
    .filter(([, count]) => count < units.length);
}
