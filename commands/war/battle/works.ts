import type { Patch } from "../../../engine/battle/setup/edits.js";
import { DEPOT_CONDITIONS } from "../../../engine/battle/setup/scenario.js";
import { findByName, fold, listed, type Named } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { SeenBattle } from "../../../engine/view/battle.js";
import { namesIn } from "../../formats/fields/phrases.js";
import { bold } from "../../frame/markup.js";
import { type OptionKind, optional, required } from "../../frame/option.js";
import { audience, colour, length, lengthOf } from "../../map/options.js";
import { flag, integer, newName, text } from "../../options/basic.js";
import { duration } from "../../options/duration.js";
import { entry } from "../../options/entry.js";
import { type Bench, type EditPlan, editing, patchOf, whereIn } from "../access/editing.js";
import { STARTED } from "../access/examples.js";
import { forceName, oneOf, place, unitName } from "../access/options.js";
import { landmarksOf, legsIn, placeIn } from "../access/places.js";
import { workWords } from "../wording/works.js";
import { forceIn } from "./seats.js";

type Works = "depots" | "walls" | "markers";

const remove = optional(flag, "Take it away");

function nameAmong(things: Works): OptionKind<string> {
  return { ...newName, suggest: oneOf((picture: SeenBattle) => picture[things]).suggest };
}

/** Makes, changes, removes or, given nothing, shows one. `needs` are the options that a new one cannot do without. */
function work(
  bench: Bench,
  things: Works,
  given: string,
  patch: Patch,
  removing: boolean | undefined,
  needs: string[],
): EditPlan {
  const what = things.slice(0, -1);
  const all: readonly Named[] = bench.picture[things];
  const known = all.find((one) => fold(one.name) === fold(given));
  const idle = Object.keys(patch).length === 0;
  const { name } = known ?? (removing || idle ? findByName(given, all, what) : { name: given });
  if (removing)
    return {
      edits: [{ do: "remove", things, names: [name] }],
      told: () => `Removed the ${what} ${bold(name)}.`,
    };
  const missing = known || idle ? [] : needs.filter((option) => patch[option] === undefined);
  if (missing.length > 0) refuse(`A new ${what} needs ${listed(missing)}.`);
  return {
    edits: idle ? [] : [{ do: "set", things, names: [name], patch }],
    told: (after) => workWords(after, things, name),
  };
}

function forceOf(bench: Bench, text: string | undefined): string | undefined {
  return text && (/^none$/i.test(text) ? text : forceIn(bench, text).plan.name);
}

const conditions: OptionKind<string[]> = {
  type: "text",
  read: (given) =>
    /^none$/i.test(given)
      ? []
      : given
          .split(/ ?[,;] ?/)
          .map(
            (word) =>
              DEPOT_CONDITIONS.find((one) => fold(one) === fold(word)) ??
              refuse(`must be none, or any of ${listed(DEPOT_CONDITIONS)}`),
          ),
};

export const depot = editing({
  name: "battle depot",
  summary: "Make, change, show or remove a supply depot",
  options: {
    name: required(nameAmong("depots"), "A depot, or a new name"),
    force: optional(forceName, "Whose it is"),
    at: optional(place, "A place, or a unit that it moves with"),
    time: optional(duration(1, 604_800, { orNone: true }), "How long its conditions must hold"),
    conditions: optional(conditions, "Any of: in-control, stopped, sees, at, on-map"),
    "supply-type": optional(integer(0, 1_000_000), "Which units it serves; 0 is all"),
    retreating: optional(flag, "It serves fleeing units too"),
    remove,
  },
  examples: [STARTED, "/battle depot name:Wagons force:Red at:B2 time:30s conditions:stopped, sees"],
  change(bench, { name, force, at, time, conditions, retreating, remove, "supply-type": supplyType }) {
    const where = at && whereIn(bench, at, { follows: true });
    const patch = patchOf({
      force: forceOf(bench, force),
      at: where,
      seconds: time,
      conditions,
      supplyType,
      servesRetreating: retreating,
    });
    return work(bench, "depots", name, patch, remove, ["force", "at"]);
  },
});

export const wall = editing({
  name: "battle wall",
  summary: "Make, change, show or remove a wall or a gate",
  options: {
    name: required(nameAmong("walls"), "A wall, or a new name"),
    through: optional(place, "Places with semicolons between, or a chain of the map"),
    closed: optional(flag, "The last place joins the first"),
    gate: optional(flag, "Its owner can open it"),
    open: optional(flag, "The gate stands open"),
    owner: optional(forceName, "Whose it is, or none"),
    height: optional(length, "How high it is"),
    "damage-points": optional(integer(1, 1_000_000), "Of each stretch"),
    armour: optional(integer(-1000, 1000), "Against weapons that it is not weak to"),
    "weak-to": optional(text(500), "Weapon types, such as: boulder, ram"),
    cover: optional(integer(-1000, 1000), "For those on it"),
    "melee-bonus": optional(integer(-1000, 1000), "For those on it"),
    remove,
  },
  examples: [STARTED, "/battle wall name:Palisade through:B2; D2; D3 owner:Blue height:3"],
  change(bench, { name, through, owner, height, remove, closed, gate, open, armour, cover, ...given }) {
    const chain = bench.chains.find((one) => fold(one.name) === fold(through ?? ""));
    const places =
      through && !chain
        ? legsIn(through).map((text) => placeIn(text, bench, landmarksOf(bench, bench.picture)))
        : undefined;
    if (places && places.length < 2)
      refuse("A wall runs through two places at least, with semicolons between.");
    const patch = patchOf({
      ...{ gate, open, armour, cover },
      through: (chain?.places ?? places)?.map(({ x, y }) => [x, y]),
      closed: closed ?? chain?.closed,
      plane: places?.[0]?.plane,
      owner: forceOf(bench, owner),
      height: height && lengthOf(height, bench.measures, "height", 0.1, 1e4),
      damagePoints: given["damage-points"],
      weakTo: given["weak-to"] && namesIn(given["weak-to"]).filter((type) => type !== "none"),
      meleeBonus: given["melee-bonus"],
    });
    return work(bench, "walls", name, patch, remove, ["through"]);
  },
});

export const marker = editing({
  name: "battle marker",
  summary: "Make, change, show or remove a named place, for orders and objectives",
  options: {
    name: required(nameAmong("markers"), "A marker, or a new name"),
    at: optional(place, "Where it is"),
    unit: optional(unitName, "A unit that it moves with, or none"),
    note: optional(text(1024), "What those who see it can read"),
    icon: optional(entry("icon"), "What it shows"),
    colour: optional(colour, "Its colour"),
    "seen-by": optional(audience, "everybody, gm, or forces with commas between"),
    points: optional(integer(0, 1000), "What it is worth to whoever holds it at the end"),
    radius: optional(length, "How near counts as holding it"),
    remove,
  },
  examples: [STARTED, "/battle marker name:Old Mill at:C4 seen-by:Red"],
  change(bench, { name, at, unit, note, icon, colour, points, radius, remove, "seen-by": audience }) {
    const bearer =
      unit && !/^none$/i.test(unit) ? findByName(unit, bench.picture.units, "unit").name : undefined;
    const seenBy = Array.isArray(audience) ? audience.map((force) => forceOf(bench, force)) : audience;
    const where = at ?? bearer;
    const patch = patchOf({
      at: where && whereIn(bench, where),
      unit: bearer ?? unit,
      note,
      icon: icon?.name,
      colour,
      seenBy,
      points,
      radius: radius && lengthOf(radius, bench.measures, "radius", 1, 1e6),
    });
    return work(bench, "markers", name, patch, remove, ["at"]);
  },
});
