import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { TEXT_LIMIT } from "../../core/fields.js";
import { fold, nameSchema, tidy } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import { LIMITS } from "../../map/map.js";
import { type Members, read } from "../members.js";
import type { Stage } from "../stage.js";

/** Where an item is, or would be. */
export class ItemSlot {
  readonly name: string;
  readonly key: string;

  constructor(name: string) {
    this.name = name;
    this.key = fold(name);
  }
}

function valueIn(note: string | undefined): unknown {
  try {
    return note === undefined ? undefined : (JSON.parse(note) ?? undefined);
  } catch {
    return note;
  }
}

/** Words stay words, unless they would read back as something else. */
function noteOf(value: unknown): string {
  if (typeof value === "string" && value === tidy(value) && valueIn(value) === value) return value;
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(value);
  return json === tidy(json) ? json : json.replace(/[^!-~]/g, escaped);
}

/** Numbers, words, flags, and lists and objects of those; not the battle's own things. */
function isData(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return true;
  if (!Array.isArray(value) && (Object.getPrototypeOf(value) !== Object.prototype || "plan" in value))
    return false;
  return Object.values(value).every(isData);
}

export function itemFinder({ items }: Stage): (name: unknown) => ItemSlot {
  const slots = new Map<string, ItemSlot>();
  return (given) => {
    const name =
      typeof given === "number"
        ? (Object.values(items).find(({ number }) => number === given)?.name ??
          refuse(`There is no item number ${given}.`))
        : read(z.string().pipe(nameSchema), given, "An item's name");
    const slot = slots.get(fold(name)) ?? new ItemSlot(name);
    slots.set(slot.key, slot);
    return slot;
  };
}

export function itemMembers(stage: Stage): Members<Api.Item, ItemSlot> {
  const { items } = stage;
  return {
    name: { get: ({ key, name }) => items[key]?.name ?? name },
    number: { get: ({ key }) => items[key]?.number },
    value: {
      get: ({ key }) => valueIn(items[key]?.note),
      take(value, { key, name }) {
        if (value === undefined) return value;
        if (!isData(value))
          refuse(
            `${name} can hold only numbers, words, flags, and lists and objects of those. Keep a unit by its id.`,
          );
        if (noteOf(value).length > TEXT_LIMIT) refuse(`${name} can hold at most ${TEXT_LIMIT} characters.`);
        if (key in items) return value;
        const count = Object.keys(items).length + stage.visit.writes.length;
        stage.charge(count);
        return count < LIMITS.items ? value : refuse(`A campaign has at most ${LIMITS.items} items.`);
      },
      put({ key, name }, value) {
        if (value === undefined) delete items[key];
        else {
          const next = (): number => Math.max(0, ...Object.values(items).map(({ number }) => number)) + 1;
          items[key] = { ...(items[key] ?? { name, number: next() }), note: noteOf(value) };
        }
      },
    },
  };
}
