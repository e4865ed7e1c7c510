import { ADVENTURE_LIMITS } from "../../../engine/adventure/adventure.js";
import { shorten } from "../../../engine/core/names.js";
import { tidyLines } from "../../../engine/core/prose.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { figure } from "../../wording/phrases.js";
import { isRecord } from "../data.js";
import { Remastered } from "../eamon/remastered.js";
import { Omissions } from "./reading.js";

const ID_FIELDS = { room: "room_id", artifact: "artifact_id", monster: "monster_id", effect: "effect_id" };
type Numbered = keyof typeof ID_FIELDS;

/** The records of an Eamon Remastered adventure by their numbers, and the prose that they tell. */
export class EamonRecords {
  readonly omissions = new Omissions();
  readonly room = new Map<number, Remastered>();
  readonly artifact = new Map<number, Remastered>();
  readonly monster = new Map<number, Remastered>();
  readonly effect = new Map<number, Remastered>();
  /** An exit names its room by the row's key, and not by the room's number. */
  readonly roomByKey = new Map<number, number>();
  readonly exits: Remastered[] = [];
  readonly heading: Remastered;
  readonly #told = new Set<number>();

  constructor(rows: readonly unknown[]) {
    const headings: Remastered[] = [];
    for (const [at, row] of rows.entries()) {
      const outer = new Remastered(isRecord(row) ? row : {});
      const [model = "", fields] = [
        outer.text("model")?.toLowerCase().replace("adventure.", ""),
        outer.get("fields"),
      ];
      if (!isRecord(fields)) continue;
      const record = new Remastered(fields);
      if (model === "adventure") headings.push(record);
      else if (model === "roomexit") this.exits.push(record);
      else if (model === "hint") this.omissions.add("Hints", record.text("question", 60) ?? "one");
      else if (Object.hasOwn(ID_FIELDS, model))
        inRecord(`record ${at + 1}`, () => this.#number(model as Numbered, record, outer.number("pk")));
    }
    if (headings.length > 1)
      refuse(
        `That file holds ${figure(headings.length)} adventures, whose rooms would be mixed up. Import each from a file of its own.`,
      );
    this.heading = headings[0] ?? new Remastered({});
  }

  #number(model: Numbered, record: Remastered, key?: number): void {
    const id = record.number(ID_FIELDS[model]);
    if (id === undefined || id < 1 || this[model].has(id)) {
      this.omissions.add("Records with no number of their own", `${model} ${record.name ?? id ?? ""}`);
      return;
    }
    this[model].set(id, record);
    if (model === "room") this.roomByKey.set(key ?? id, id);
  }

  /** A record's description, with the effects that follow it. */
  description(record: Remastered, where: string): string | undefined {
    const [inline, next] = [
      this.#chain(record.number("effect_inline")),
      this.#chain(record.number("effect")),
    ];
    return this.prose(`${raw(record, "description")} ${inline}\n\n${next}`, where);
  }

  /** The text of `count` effects in a row. */
  effects(first: number | undefined, where: string, count = 1): string | undefined {
    if (!first) return undefined;
    const texts = Array.from({ length: Math.min(count, 100) }, (_, at) => this.#chain(first + at));
    return this.prose(texts.join("\n\n"), where);
  }

  prose(text: string, where: string): string | undefined {
    const plain = tidyLines(text.replaceAll("{{name}}", "adventurer"));
    if (plain.length > ADVENTURE_LIMITS.prose)
      this.omissions.add(`Texts cut at ${figure(ADVENTURE_LIMITS.prose)} characters`, where);
    return shorten(plain, ADVENTURE_LIMITS.prose) || undefined;
  }

  /** The effects that nothing has told so far. */
  get untold(): number[] {
    return [...this.effect.keys()].filter((id) => !this.#told.has(id));
  }

  #chain(id: number | undefined, seen = new Set<number>()): string {
    const effect = this.effect.get(id ?? 0);
    if (!id || !effect || seen.has(id) || seen.size >= 100) return "";
    seen.add(id);
    this.#told.add(id);
    const [inline, next] = [
      this.#chain(effect.number("next_inline"), seen),
      this.#chain(effect.number("next"), seen),
    ];
    return `${raw(effect, "text")}${inline && ` ${inline}`}${next && `\n\n${next}`}`;
  }
}

/** A field's text with its lines. */
export function raw(record: Remastered, key: string): string {
  const given = record.get(key);
  return typeof given === "string" ? given.slice(0, 2 * ADVENTURE_LIMITS.prose) : "";
}

/** Names the record in a refusal of one of its fields. */
export function inRecord<Read>(where: string, read: () => Read): Read {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(`That adventure cannot be read, so nothing was changed. In ${where}, ${error.message}.`);
  }
}
