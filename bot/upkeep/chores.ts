import { refuse } from "../../engine/core/refusal.js";
import type { Config } from "../config.js";
import { onShards, readShards } from "../shards.js";
import { backUp } from "./backup.js";
import { check } from "./check.js";
import { compact } from "./compact.js";
import { forgetServer, forgetUser } from "./forget.js";
import { move } from "./move.js";
import { restore } from "./restore.js";

type Chore = (
  config: Config,
  file: string | undefined,
  flags: { server?: string; shards?: string; user?: string },
) => number | Promise<number>;

function done(line: string): number {
  console.log(line);
  return 0;
}

/** The operator's commands. Each answers its exit code. */
export const CHORES = {
  backup: ({ databasePath }, file) => done(backUp(databasePath, file)),
  restore: ({ databasePath }, file) =>
    done(restore(databasePath, file ?? refuse("Name the backup to restore."))),
  check(config) {
    const { facts, problems } = check(config);
    for (const fact of facts) console.log(fact);
    for (const problem of problems) console.error(problem);
    return problems.length > 0 ? 1 : done("All is well.");
  },
  compact: async ({ databasePath }) => done(await compact(databasePath)),
  move({ databasePath }, file, { server, shards }) {
    if (!server === !shards) refuse("Say what to move, with either --server or --shards.");
    const range = shards ? readShards(shards, "--shards") : undefined;
    const chosen = (id: string): boolean => (range ? onShards(id, range) : id === server);
    return done(move(databasePath, file ?? refuse("Name the database to move them to."), chosen));
  },
  forget({ databasePath }, _, { server, user }) {
    if (server && !user) return done(forgetServer(databasePath, server));
    if (user && !server) return done(forgetUser(databasePath, user));
    return refuse("Say what to forget, with either --server or --user.");
  },
} satisfies Record<string, Chore>;
