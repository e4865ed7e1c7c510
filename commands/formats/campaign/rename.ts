import type { Campaign } from "../../../engine/campaign/campaign.js";
import type { LogRow } from "../../../engine/campaign/log.js";
import type { Change } from "../../../engine/core/changes.js";
import { isObject, type Table, tableOf } from "../../../engine/core/json.js";

/** Where ids of one sort stand in a state and its events: as the keys of these tables, and in fields of these names. */
interface Whereabouts {
  tables: readonly string[];
  fields: readonly string[];
}

export const CHANNELS: Whereabouts = {
  tables: ["channels", "paces", "encounters", "clocks", "displays", "battles"],
  fields: ["channel", "parent", "key", "encounter"],
};

export const USERS: Whereabouts = { tables: ["players"], fields: ["owner", "user", "users"] };

/** Gives channels or users other ids throughout a campaign. At the terminal an id is a plain word, so place matters. */
export class Renaming {
  readonly #where: Whereabouts;
  readonly #ids: ReadonlyMap<string, string>;

  constructor(where: Whereabouts, ids: ReadonlyMap<string, string>) {
    this.#where = where;
    this.#ids = ids;
  }

  state(state: Campaign): Campaign {
    const tables = Object.entries(state).map(([name, table]) => {
      const records = Object.entries(table as Table<unknown>);
      return [
        name,
        tableOf(
          Object.fromEntries(
            records.map(([key, record]) => [this.#key(name, key), this.#at([name, key], record)]),
          ),
        ),
      ];
    });
    return Object.fromEntries(tables);
  }

  row(row: LogRow): LogRow {
    const thing = (text: string): string =>
      text.replace(/^([^/]*)\/(.*)$/s, (_, table, key) => `${table}/${this.#key(table, key)}`);
    return {
      ...row,
      channel: this.#value("channel", row.channel) as string,
      speaker: { ...row.speaker, id: this.#value("user", row.speaker.id) as string },
      kept: row.kept.map((change) => this.#change(change)),
      changes: row.changes.map((change) => this.#change(change)),
      touched: row.touched.map(thing),
      events: this.#value("events", row.events) as LogRow["events"],
    };
  }

  #change({ path, before, after }: Change): Change {
    const [table = "", key = "", ...rest] = path;
    return {
      path: [table, this.#key(table, key), ...rest],
      before: this.#at(path, before),
      after: this.#at(path, after),
    };
  }

  #key(table: string, key: string): string {
    return this.#where.tables.includes(table) ? (this.#ids.get(key) ?? key) : key;
  }

  /** A member of a list stands in the list's field. The library holds no ids. */
  #at(path: readonly string[], value: unknown): unknown {
    return path[0] === "library"
      ? value
      : this.#value(path.findLast((step) => !/^\d+$/.test(step)) ?? "", value);
  }

  #value(field: string, value: unknown): unknown {
    if (typeof value === "string")
      return this.#where.fields.includes(field) ? (this.#ids.get(value) ?? value) : value;
    if (!isObject(value)) return value;
    if (Array.isArray(value)) return value.map((member) => this.#value(field, member));
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, this.#value(key, member)]));
  }
}

/** Two ids trade places, so that nothing is lost if both are in use. */
export function swap(one: string, other: string): Map<string, string> {
  return new Map([
    [one, other],
    [other, one],
  ]);
}
