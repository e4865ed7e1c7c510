import { existsSync, realpathSync } from "node:fs";
import { counted } from "../../commands/wording/phrases.js";
import { refuse } from "../../engine/core/refusal.js";
import { lockProcess } from "../store/process-lock.js";
import { campaigns } from "../store/schema.js";
import { Store } from "../store/store.js";
import { mustExist } from "./copy.js";

/** Every table with rows of a campaign, and the columns to copy. An integer key is made anew. */
const TABLES = `
  select tables.name, group_concat('"' || columns.name || '"') as columns
  from main.sqlite_master as tables, pragma_table_info(tables.name) as columns
  where tables.type = 'table'
    and exists (select 1 from pragma_table_info(tables.name) where name = 'campaign')
    and columns.name != 'campaign' and not (columns.name = 'id' and columns.pk = 1)
  group by tables.name`;

/** Takes the campaigns of some servers to another database, whole. They leave this one only once they are there. */
export function move(from: string, to: string, chosen: (server: string) => boolean): string {
  mustExist(from);
  if (existsSync(to) && realpathSync(to) === realpathSync(from))
    refuse(`${to} is the database that they are in.`);
  const undo: (() => void)[] = [lockProcess(from)];
  const open = (path: string): Store => {
    const store = new Store(path);
    undo.push(() => store.close());
    return store;
  };
  try {
    const source = open(from);
    const moving = source.database
      .select()
      .from(campaigns)
      .all()
      .filter(({ server }) => chosen(server));
    if (moving.length === 0) refuse(`${from} has no campaign of those servers.`);
    const target = open(to);
    undo.push(lockProcess(to));
    const taken = moving.find(({ server }) => target.directory.campaignsOf(server).length > 0);
    if (taken) {
      refuse(
        `${to} has campaigns of server ${taken.server} already. Nothing was moved: first remove one side's with referee forget --server.`,
      );
    }
    const client = target.database.$client;
    const copies = (client.prepare(TABLES).all() as { name: string; columns: string }[]).map(
      ({ name, columns }) =>
        `insert into main."${name}" (campaign, ${columns}) select ?, ${columns} from source."${name}" where campaign = ? order by rowid`,
    );
    // They must be on the disk there before they are deleted here.
    client.pragma("synchronous = FULL");
    client.prepare("attach ? as source").run(from);
    target.database.transaction(() => {
      for (const { id, ...campaign } of moving) {
        const { lastInsertRowid } = target.database.insert(campaigns).values(campaign).run();
        for (const copy of copies) client.prepare(copy).run(lastInsertRowid, id);
      }
    });
    client.exec("detach source");
    source.drop(moving.map(({ id }) => id));
    return `Moved ${counted(moving.length, "campaign")} from ${from} to ${to}.`;
  } finally {
    for (const step of undo.reverse()) step();
  }
}
