// Adds today's names to surface.txt, and stores this version's campaign if its folder has none. It takes nothing away.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { inThread } from "../support/in-thread.js";
import { dataOf, fileOf, linesOf, RELEASES, run, tableOf } from "./release.js";
import { demands, SURFACE, surface } from "./surface.js";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const stored = (name: string) => fileOf(version, "stored", name);

if (RELEASES.includes(version) && !existsSync(stored(""))) {
  mkdirSync(stored(""));
  const table = tableOf(version, stored("referee.sqlite"));
  await run(table, version, "play");
  writeFileSync(stored("answers.json"), `${JSON.stringify(dataOf(await run(table, version, "look")))}\n`);
  for (const answer of await run(table, version, "export"))
    for (const file of answer.private?.files ?? []) {
      const bytes = "bytes" in file ? file.bytes : await inThread.run(file.job.name, file.job.input);
      writeFileSync(stored(file.name), bytes as Uint8Array);
    }
  const { store } = table.session;
  // As a bot leaves it: most of its messages delivered, and a private thread open.
  store.database.$client.exec("delete from owed where id < (select max(id) from owed)");
  store.threads.keep({ campaign: 1, key: "battle 1 1", id: "100000000000000001", members: ["ann"] });
  store.database.$client.exec("vacuum");
  store.close();
}

const promised = existsSync(SURFACE) ? linesOf(SURFACE) : [];
const required = demands().flatMap(({ command, line }) => (promised.includes(command) ? [] : line));
writeFileSync(
  SURFACE,
  `${[...new Set([...promised, ...required, ...(await surface())])].sort().join("\n")}\n`,
);
