import { deflateSync, inflateSync } from "node:zlib";
import { refuse } from "../../core/refusal.js";

/** A blob is some JSON and the arrays that it points to. Newer formats are refused. */
const FORMAT = 1;
const ARRAYS = { i: Int32Array, f: Float32Array, d: Float64Array };

export type Numbers = Int32Array | Float32Array | Float64Array;
type Plain = number | boolean | string;

/** One field of many records: the one value that all have, or an array's index, with the words that it counts. */
export type Column =
  { all: Plain } | { array: number; type: "number" | "boolean" | "string"; words?: string[] };

export class Writer {
  readonly #arrays: Numbers[] = [];

  /** Keeps an array, and returns its index. */
  add(array: Numbers): number {
    return this.#arrays.push(array) - 1;
  }

  numbers(values: readonly number[]): number {
    const whole = values.every((value) => Object.is(value | 0, value));
    return this.add(whole ? new Int32Array(values) : new Float64Array(values));
  }

  /** A column for each number, flag and word of records that are all of one class. */
  columns(records: readonly object[]): Record<string, Column> {
    const columns: Record<string, Column> = {};
    // Reading a whole record at once is much faster than reading each field by its name.
    const rows: Plain[][] = records.map(Object.values);
    for (const [at, [key, sample]] of Object.entries(records[0] ?? {}).entries()) {
      const type = typeof sample;
      if (type !== "number" && type !== "boolean" && type !== "string") continue;
      const values = rows.map((row) => row[at] as Plain);
      const [first] = values;
      if (first !== Infinity && values.every((value) => Object.is(value, first))) {
        if (first !== undefined && !Object.is(first, -0)) {
          columns[key] = { all: first };
          continue;
        }
      }
      if (type === "string") {
        const words = new Map<Plain, number>();
        for (const value of values) if (!words.has(value)) words.set(value, words.size);
        columns[key] = {
          type,
          array: this.numbers(values.map((value) => words.get(value) ?? 0)),
          words: [...words.keys()] as string[],
        };
      } else
        columns[key] = {
          type,
          array: this.numbers(type === "number" ? (values as number[]) : values.map(Number)),
        };
    }
    return columns;
  }

  finish(body: unknown): Uint8Array {
    const shapes = this.#arrays.map((array) => [
      array instanceof Int32Array ? "i" : array instanceof Float32Array ? "f" : "d",
      array.length,
    ]);
    const json = Buffer.from(JSON.stringify({ format: FORMAT, shapes, body }));
    const length = Buffer.alloc(4);
    length.writeUInt32LE(json.length);
    const arrays = this.#arrays.map(
      (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
    );
    return deflateSync(Buffer.concat([length, json, ...arrays]), { level: 1 });
  }
}

export class Reader<Body> {
  readonly body: Body;
  readonly #arrays: Numbers[];

  constructor(blob: Uint8Array) {
    let bytes: Buffer;
    let header: { format: number; shapes: [keyof typeof ARRAYS, number][]; body: Body };
    try {
      bytes = inflateSync(blob);
      header = JSON.parse(bytes.toString("utf8", 4, 4 + bytes.readUInt32LE()));
    } catch {
      refuse("The battle's stored data is damaged.");
    }
    if (header.format > FORMAT)
      refuse("This battle was stored by a newer version of the referee. Upgrade to go on with it.");
    let at = 4 + bytes.readUInt32LE();
    this.body = header.body;
    this.#arrays = header.shapes.map(([type, length]) => {
      const array = new ARRAYS[type](length);
      new Uint8Array(array.buffer).set(bytes.subarray(at, at + array.byteLength));
      at += array.byteLength;
      return array;
    });
  }

  array(index: number): Numbers {
    return this.#arrays[index] as Numbers;
  }

  /**
   * Fills records from columns. A field with no column keeps its default, so fields can be added. If
   * all the records begin alike, `blank` is one of them.
   */
  fill<T extends object>(records: readonly T[], columns: Record<string, Column>, blank?: T): void {
    const all = records as readonly Record<string, unknown>[];
    const fields = Object.entries(columns).flatMap(
      ([key, column]): [[string, (at: number) => unknown]] | [] => {
        if (!all[0] || !Object.hasOwn(all[0], key)) return [];
        if ("all" in column) return blank?.[key as keyof T] === column.all ? [] : [[key, () => column.all]];
        const { type, words } = column;
        const array = this.array(column.array);
        if (type === "number") return [[key, (at) => array[at]]];
        return [[key, (at) => (type === "boolean" ? array[at] === 1 : words?.[array[at] as number])]];
      },
    );
    all.forEach((record, at) => {
      for (const [key, valueAt] of fields) record[key] = valueAt(at);
    });
  }
}
