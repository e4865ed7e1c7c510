import type { Patch } from "../../../engine/battle/setup/edits.js";
import { UNIT_LIMIT, type UnitPlan, unitSchema } from "../../../engine/battle/setup/scenario.js";
import { faultsOf } from "../../../engine/core/fields.js";
import { copy as twin } from "../../../engine/core/json.js";
import { findByName, fold, numbered } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import type { SeenUnit } from "../../../engine/view/battle.js";
import { unitLayout } from "../../formats/battle/layout.js";
import { bold, lines } from "../../frame/markup.js";
import { type OptionKind, optional, required, type ValuesOf } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { completeFields } from "../../library/complete.js";
import { typedFields } from "../../library/typed.js";
import { length, lengthOf } from "../../map/options.js";
import { integer, newName, text } from "../../options/basic.js";
import { duration } from "../../options/duration.js";
import { entry } from "../../options/entry.js";
import { counted } from "../../wording/phrases.js";
import { type Bench, type EditPlan, editing, patchOf, whereIn } from "../access/editing.js";
import { COPIED, STARTED } from "../access/examples.js";
import { facing, forceName, place, unitName } from "../access/options.js";
import { forceIn } from "../battle/seats.js";
import { unitsIn } from "../order/give.js";
import { unitNames } from "../order/options.js";
import { capped } from "../wording/report.js";
import { unitWords } from "../wording/things.js";
import { cardOf } from "./card.js";
import { plansOf } from "./plans.js";

const SPACING = 40;

const template: OptionKind<string> = { ...newName, suggest: entry("unit").suggest };
const more: OptionKind<string> = {
  ...text(4000),
  suggest: (typed, look) => completeFields(unitLayout(), typed, look),
};

const FIELDS = {
  force: optional(forceName, "The force that it belongs to"),
  manning: optional(integer(1, 100_000), "Members at full strength"),
  facing: optional(facing, "Which way it faces"),
  superior: optional(unitName, "The unit that commands it, or none"),
  arrives: optional(
    duration(1, 604_800, { orNone: true }),
    "When on the battle's clock it arrives as a reinforcement",
  ),
  more: optional(more, "Any other fields, such as: number 60, tactics Skirmish, hide 20"),
};

const SPREAD = {
  count: optional(integer(1, UNIT_LIMIT), "So many, numbered, in a line"),
  spacing: optional(length, "Between them; 40 m, unless stated"),
};

function patchIn(
  bench: Bench,
  { force, superior, more, ...given }: ValuesOf<typeof FIELDS> & { at?: string },
): Patch {
  const { at, manning, facing, arrives } = given;
  const patch = patchOf({ manning, facing, arrives, force, superior, at: at && whereIn(bench, at) });
  if (patch.force) patch.force = forceIn(bench, `${force}`).plan.name;
  if (patch.superior) patch.superior = findByName(`${superior}`, bench.picture.units, "unit").name;
  try {
    const { stated, cleared } = typedFields(unitLayout(), { more });
    if (["x", "y", "copies"].some((key) => key in stated))
      refuse("more cannot give x, y or copies: use at and count");
    return { ...Object.fromEntries(cleared.map((key) => [key, undefined])), ...stated, ...patch };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(`${error.message}.`);
  }
}

export function added(bench: Bench, units: UnitPlan[]): EditPlan {
  const known = new Set(bench.picture.units.map(({ name }) => name));
  const fresh = ({ picture }: Bench): SeenUnit[] => picture.units.filter(({ name }) => !known.has(name));
  return {
    edits: [{ do: "add-units", units }],
    told(after) {
      const [first, ...others] = fresh(after);
      if (first && others.length === 0) return lines("Added:", cardOf(after, after.picture, first));
      const masterless = fresh(after).filter(({ force }) => force === 0).length;
      return lines(
        `Added ${counted(fresh(after).length, "unit")}:`,
        capped(fresh(after), (unit) => unitWords(after, after.picture, unit), "/unit list"),
        masterless > 0 &&
          `⚠️ No force is named for ${masterless} of them. Such a unit stays where it is, and takes no side.`,
      );
    },
    data: { added: units.reduce((sum, { copies }) => sum + copies, 0) },
  };
}

/** So many of one plan, abreast, under numbers that no unit has yet. */
function inLine(
  bench: Bench,
  base: Patch,
  name: string,
  { count = 1, spacing }: ValuesOf<typeof SPREAD>,
): UnitPlan[] {
  const { data: plan, error } = unitSchema.safeParse(twin({ ...base, name }));
  if (!plan) refuse(`${name} cannot be made: ${faultsOf(error).slice(0, 3).join("; ")}.`);
  const taken = new Set(bench.battle.units.map((unit) => fold(unit.name)));
  if (count === 1) return [{ ...plan, name: numbered(name, taken) }];
  const gap = spacing ? lengthOf(spacing, bench.measures, "spacing", 0, 1e6) : SPACING;
  const angle = ((plan.facing ?? 0) * Math.PI) / 180;
  const [east, south] = "step" in base ? plan.step : [gap * Math.cos(angle), gap * Math.sin(angle)];
  const start = typeof plan.at === "string" ? whereIn(bench, plan.at) : plan.at;
  const first = Array.isArray(start)
    ? { x: start[0], y: start[1] }
    : (start as Exclude<typeof start, string>);
  const round = (metres: number): number => Math.round(metres * 10) / 10;
  let number = 0;
  return Array.from({ length: count }, (_, at) => {
    do number++;
    while (taken.has(fold(`${name} ${number}`)));
    const [x, y] = [round(first.x + at * east), round(first.y + at * south)];
    return { ...plan, name: `${name} ${number}`, at: Array.isArray(start) ? [x, y] : { ...first, x, y } };
  });
}

export const add = editing({
  name: "unit add",
  summary: "Add a unit, or many at once, from a template of the library or from its figures",
  options: {
    at: required(place, "Where it stands"),
    template: optional(template, "A unit of the library"),
    name: optional(newName, "If not the template's"),
    ...SPREAD,
    ...FIELDS,
  },
  examples: [STARTED, "/unit add at:B2 template:Archers force:Red name:Militia count:3 arrives:5m"],
  change(bench, { template: given, name, count, spacing, ...fields }) {
    const own = Object.values(bench.battle.modules).filter(({ kind }) => kind === "unit");
    const shelf = bench.look.library
      .all("unit")
      .filter((one) => !own.some(({ name }) => fold(name) === fold(one.name)));
    const template = given && findByName(given, [...own, ...shelf], "unit template").name;
    const title = name ?? template ?? refuse("Give a template, or a name and the unit's figures under more.");
    return added(bench, inLine(bench, { template, ...patchIn(bench, fields) }, title, { count, spacing }));
  },
});

export const copy = editing({
  name: "unit copy",
  summary: "Add one or many units like one that is there",
  options: {
    unit: required(unitName, "The one to copy"),
    at: required(place, "Where the copy stands"),
    name: optional(newName, "If not the same, numbered"),
    ...SPREAD,
    ...FIELDS,
  },
  examples: [COPIED, "/unit copy unit:Red Levy at:B2 count:4 scenario:Second Crossing"],
  change(bench, { unit, name, count, spacing, ...fields }) {
    const original = findByName(unit, bench.picture.units, "unit");
    const {
      number: _,
      mountedOn,
      characters,
      destinations,
      step,
      ...plan
    } = plansOf(bench).find((one) => one.name === original.name) ??
    refuse(`${original.name} is destroyed. Add another from its template.`);
    return added(
      bench,
      inLine(bench, { ...plan, ...patchIn(bench, fields) }, name ?? original.name.replace(/ \d+$/, ""), {
        count,
        spacing,
      }),
    );
  },
});

export const edit = editing({
  name: "unit edit",
  summary: "Change any field of one or many units, or put them somewhere else",
  options: {
    units: required(unitNames, "Names with commas between, or Archers* for all so named"),
    at: optional(place, "Where they now stand"),
    ...FIELDS,
  },
  examples: [STARTED, "/unit edit units:Red Levy at:C3 more:number 20, hide 30"],
  change(bench, { units, ...fields }) {
    const [names, patch] = [
      unitsIn(units, bench.picture.units).map(({ name }) => name),
      patchIn(bench, fields),
    ];
    if (Object.keys(patch).length === 0)
      refuse("Give something to change. /unit show has how a unit stands.");
    return {
      edits: [{ do: "set", things: "units", names, patch }],
      told(after) {
        const first = after.picture.units.find(({ name }) => name === names[0]);
        return first && names.length === 1
          ? cardOf(after, after.picture, first)
          : `Changed ${counted(names.length, "unit")}: ${some(names, 10)}.`;
      },
    };
  },
});

export const remove = editing({
  name: "unit remove",
  summary: "Take units out of a battle or a scenario",
  options: { units: required(unitNames, "Names with commas between, or Archers* for all so named") },
  examples: [
    STARTED,
    "/unit add at:B2 template:Archers force:Red name:Militia",
    "/unit remove units:Militia",
  ],
  change(bench, { units }) {
    const names = unitsIn(units, bench.picture.units).map(({ name }) => name);
    return {
      edits: [{ do: "remove", things: "units", names }],
      told: () => `Removed ${bold(some(names, 10))}.`,
      data: { removed: names },
    };
  },
});
