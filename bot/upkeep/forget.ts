import { randomBytes } from "node:crypto";
import { counted } from "../../commands/wording/phrases.js";
import { refuse } from "../../engine/core/refusal.js";
import { lockProcess } from "../store/process-lock.js";
import { Store } from "../store/store.js";
import { mustExist } from "./copy.js";

function inStore(path: string, work: (store: Store) => string): string {
  mustExist(path);
  const release = lockProcess(path);
  let store: Store | undefined;
  try {
    store = new Store(path);
    return work(store);
  } finally {
    store?.close();
    release();
  }
}

export function forgetServer(path: string, server: string): string {
  return inStore(path, (store) => {
    const ids = store.directory.campaignsOf(server).map(({ id }) => id);
    if (ids.length === 0) refuse(`${path} has no campaign of server ${server}.`);
    store.drop(ids);
    return `Deleted ${counted(ids.length, "campaign")} of server ${server}.`;
  });
}

/** The id gives way to the same alias everywhere, so that every row still fits the state before it. */
export function forgetUser(path: string, user: string): string {
  if (!/^\d{17,20}$/.test(user)) refuse(`A user's id has 17 to 20 digits, unlike “${user}”.`);
  return inStore(path, (store) => {
    const client = store.database.$client;
    const alias = `forgotten-${randomBytes(3).toString("hex")}`;
    const replace = (table: string, column: string): number =>
      client
        .prepare(
          `update ${table} set ${column} = replace(${column}, :user, :alias) where instr(${column}, :user)`,
        )
        .run({ user, alias }).changes;
    const rows = client
      .transaction(() => {
        client
          .prepare(
            `update log set body = json_set(body, '$.speaker.name', :alias) where instr(body, :user) and body ->> '$.speaker.id' = :user`,
          )
          .run({ user, alias });
        replace("snapshots", "state");
        replace("threads", "members");
        return replace("log", "body");
      })
      .immediate();
    store.scrub();
    return `User ${user} is now ${alias}, in ${counted(rows, "row")} of history.`;
  });
}
