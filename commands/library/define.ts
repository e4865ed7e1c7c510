import type { Entry } from "../../engine/campaign/entries.js";
import { keyOf } from "../../engine/campaign/entries.js";
import { copy, same, type Table } from "../../engine/core/json.js";
import { findByName, fold, tidy } from "../../engine/core/names.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import { entryOf } from "../formats/library/entry.js";
import { kindWords, type Layout, layoutOf, type Sort } from "../formats/library/kinds.js";
import { remarkOnScale } from "../formats/library/scale.js";
import { weaponTypeOf } from "../formats/library/weapon-type.js";
import type { Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { small } from "../frame/markup.js";
import { joined } from "../frame/message.js";
import { type Option, type OptionKind, optional, required } from "../frame/option.js";
import type { Request } from "../frame/request.js";
import { newName, text } from "../options/basic.js";
import { withPortrait } from "../options/portrait.js";
import { valueWords } from "./card.js";
import { completeFields, completeValue } from "./complete.js";
import { loose } from "./links.js";
import { isOfSort, sort, sortAsked, suggestEntries } from "./options.js";
import { editableEntry, inputsFor } from "./pages.js";
import { shelve } from "./shelve.js";
import { typedFields } from "./typed.js";

const LONGEST = 6000;

/** The commonest fields have options of their own; Discord allows too few for all. */
const FIELDS = {
  type: "Gear: edged, blunt, thrust, thrown, projected, shield, armour… Ability: spell, skill, item",
  hp: "Monster: hit points. Effect: gained each round, or lost if negative",
  mp: "Monster: magic points. Spell: its cost. Effect: gained each round",
  armour: "Points taken off each wound",
  size: "Monster: 0 is human, −1 to −10 ever larger",
  natural: "Monster: natural defence",
  parry: "Monster: defence with a weapon. Attack type: whether it can be parried",
  block: "Monster: defence with a shield. Attack type: whether it can be blocked",
  offence: "Added to the attack roll",
  damage: "Monster or weapon: a bonus, mostly −3 to +2. Ability: a number or dice",
  attack: "Monster: its blows, such as: claw x2, bite (damage +2, effects poison)",
  effects: "Effects that a monster has, that gear gives, or that an ability lays on",
  conditions: "Effect: such as: fail-dodge, insane 25%",
  stats: "Effect: such as: offence +10, armour -1",
  expiry: "Effect: round, disturbed, combat, rest or permanent",
  duration: "Effect: rounds, as a number or dice",
  target: "Ability: self, one, group or side",
  heal: "Ability: hit points given back, as a number or dice",
  verbs: "Attack type: three, such as: whips at, lashes at, flicks at",
  gear: "Kit: such as: Longbow (right), Arrow x20",
};

function layoutAsked(look: Look): Layout {
  return layoutOf(sortAsked(look)?.kind ?? "monster");
}

function fieldOption(label: string): OptionKind<string> {
  return {
    ...text(LONGEST),
    suggest(typed, look) {
      const field = layoutAsked(look).find(label);
      return field ? completeValue(field, typed, look) : [];
    },
  };
}

const WORDED = ["type", "attack", "effects", "conditions", "stats", "expiry", "target", "gear"];
const fieldOptions = Object.fromEntries(
  Object.entries(FIELDS).map(([label, about]) => [
    label,
    optional(WORDED.includes(label) ? fieldOption(label) : text(LONGEST), about),
  ]),
) as Record<keyof typeof FIELDS, Option<string | undefined>>;

const anyName: OptionKind<string> = {
  ...newName,
  suggest(typed, look) {
    const known = suggestEntries(typed, look);
    const fresh = typed !== "" && !known.some(({ value }) => fold(value) === fold(typed));
    return fresh ? [{ value: typed, label: `${typed} · new` }, ...known] : known;
  },
};

export const define = command({
  name: "library define",
  summary: "Make or change a monster, weapon, effect, spell, kit, terrain or battle module",
  who: "gm",
  options: {
    kind: required(sort, "What it is"),
    name: required(anyName, "A new name, or one to change"),
    from: optional(
      { ...newName, suggest: suggestEntries },
      "An entry to copy; or nothing, to start a known name afresh",
    ),
    text: optional(text(LONGEST), "A description"),
    ...fieldOptions,
    more: optional(
      { ...text(LONGEST), suggest: (typed, look) => completeFields(layoutAsked(look), typed, look) },
      "Any other fields, such as: courage 50, immune blood, loot Dagger",
    ),
  },
  examples: [
    "/library define kind:effect name:soaked stats:offence -10 duration:1d4 more:save physical",
    "/library define kind:monster name:River Troll from:Troll hp:50 attack:claw x2, bite (effects soaked)",
    "/library define kind:weapon name:Frostbrand offence:+10 damage:1 more:hands 1.5, inflicts frostbite",
    "/library define kind:spell name:Drench mp:2 target:group effects:soaked",
  ],
  form(look) {
    const asked = sortAsked(look) ?? refuse("Say which kind of entry.");
    const known = look.library.find(asked.kind, look.request.options.name ?? "");
    return { title: known?.name ?? `A new ${kindWords(asked.name)}`, inputs: inputsFor(asked, known) };
  },
  ...withPortrait,
  run(call, { kind, name, from, ...typed }, portrait) {
    const { library, request } = call;
    const known = library.find(kind.kind, name);
    const filled = request.pressed?.filled;
    if (known && filled?.includes("name"))
      refuse(
        `The library has a ${kindWords(kind.kind)} called ${known.name} already. Choose another name, or change it from /library show.`,
      );
    const given = filled ? formFields(request, filled, known) : typed;
    const base = from === undefined ? known : sourceOf(from, kind, call);
    const guess =
      kind.name === "weapon" && !base && given.type === undefined ? weaponTypeOf({ name }) : undefined;
    const entry = built(kind, known && from === undefined && fold(name) === name ? known.name : name, base, {
      ...given,
      ...(guess && { type: guess.type }),
    });
    const [fault] = loose([entry], library).values();
    if (fault) refuse(fault);
    if (same(entry, known) && !portrait)
      refuse(`That leaves ${entry.name} as it is. Give a field to change, or a new name.`);
    if (!same(entry, known)) shelve(call, [entry]);
    if (portrait) call.state.portraits[keyOf(entry)] = call.stash(portrait);
    const changes = [...(known ? changesBetween(known, entry) : []), ...(portrait ? ["the portrait"] : [])];
    const scale = remarkOnScale(entry);
    return {
      private: joined(
        known ? `Changed ${changes.join("; ")}.` : `Made${base ? ` from ${base.name}` : ""}:`,
        { ...editableEntry(call, entry), replaces: true },
        guess && small(`Taken as ${guess.type}: ${guess.why}. Give a type to change that.`),
        scale && small(`⚠️ ${scale}.`),
        known && small("Whatever is already in play stays as it was."),
      ),
      data: { entry },
    };
  },
});

/** A form's fields. One that was emptied is cleared. */
function formFields(
  { options }: Request,
  filled: readonly string[],
  known: Table<unknown> | undefined,
): Table<string | undefined> {
  const keys = filled.filter((key) => key !== "name" && key !== "portrait");
  return Object.fromEntries(
    keys.map((key) => [key, tidy(options[key] ?? "") || (known?.[key] === undefined ? undefined : "none")]),
  );
}

function sourceOf(from: string, { kind }: Sort, { library }: Look): Entry | undefined {
  const exact = library.find(kind, from);
  return exact || /^(nothing|none)$/i.test(from)
    ? exact
    : findByName(from, library.all(kind), kindWords(kind));
}

export function built(
  sort: Sort,
  name: string,
  base: Entry | undefined,
  given: Table<string | undefined>,
): Entry {
  const layout = layoutOf(sort.kind);
  const values: Table<unknown> = copy(base ?? {});
  if (base && !isOfSort(base, sort)) delete values.type;
  try {
    const { stated, cleared } = typedFields(layout, given);
    for (const key of cleared) delete values[key];
    // A monster parries or blocks, so the one that is given takes the place of the other.
    if (sort.kind === "monster" && (stated.parry || stated.block))
      Object.assign(values, { parry: 0, block: 0 });
    return entryOf(sort, { ...values, name, ...stated });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(`${name} cannot be defined: ${error.message}.`);
  }
}

function changesBetween(before: Entry & Table<unknown>, after: Entry & Table<unknown>): string[] {
  return layoutOf(after.kind)
    .fields.filter(({ key }) => !same(before[key], after[key]))
    .map((field) =>
      field.key === "text"
        ? "the text"
        : `${field.key} ${valueWords(field, before)} → ${valueWords(field, after)}`,
    );
}
