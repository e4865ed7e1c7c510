import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "referee-program-"));
afterAll(() => rmSync(folder, { recursive: true }));

const MAIN = resolve("dist/bot/main.js");
const run = (words, input = "", cwd = folder) =>
  spawnSync(process.execPath, [MAIN, ...words], { input, cwd, env: {}, encoding: "utf8" });
const answers = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

const FIGHT = [
  "# Éowyn’s first fight",
  "@ana /character create name:Éowyn kit:fighter",
  "",
  "/encounter add name:Cave Troll hp:70 armour:2 size:-4 offence:-100",
  "@ana /attack target:cave troll",
  "/campaign history",
];

test("a script gives the same output from a pipe or a Windows file, and another with another seed", () => {
  const cwd = mkdtempSync(join(folder, "script-"));
  writeFileSync(join(cwd, "fight.txt"), `\ufeff${FIGHT.join("\r\n")}`, "utf16le");
  const play = ["play", "--db", ":memory:", "--json", "--seed"];
  const piped = run([...play, "one"], FIGHT.join("\n"), cwd);
  expect(piped).toMatchObject({ status: 0, stderr: "" });
  expect(answers(piped).map(({ ok }) => ok)).toEqual([true, true, true, true]);
  expect(answers(piped)[2].events).toContainEqual(
    expect.objectContaining({ type: "blow", attacker: "Éowyn", defender: "Cave Troll" }),
  );
  expect(run([...play, "one", "fight.txt"], "", cwd).stdout).toBe(piped.stdout);
  expect(run([...play, "two", "fight.txt"], "", cwd).stdout).not.toBe(piped.stdout);
  expect(readdirSync(cwd)).toEqual(["fight.txt"]);
});

test("each command is answered before the next is sent, and is on disk by then", async () => {
  const child = spawn(process.execPath, [MAIN, "play", "--json", "--db", "kept.db"], {
    cwd: folder,
    env: {},
  });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const line of [FIGHT[1], "/nonsense"]) {
    child.stdin.write(`${line}\n`);
    expect(JSON.parse((await replies.next()).value)).toMatchObject({ ok: line !== "/nonsense", files: [] });
  }
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(answers(run(["play", "--json", "--db", "kept.db"], "@ana /status"))[0].data.name).toBe("Éowyn");
});

test("play goes on after a refusal, names its line, and exits 1", () => {
  const played = run(["play", "--db", ":memory:"], "# one\n/roll banana\n/roll 3d1\nquit\n/roll 5d1");
  expect(played).toMatchObject({ status: 1, stderr: "Refused: line 2.\n" });
  expect(played.stdout).toContain("rolls 3d1: 3");
  expect(played.stdout).not.toContain("5d1");
});

test("with no token the program opens the table, says how to reach Discord, and offers a fight", () => {
  const { status, stdout } = run([], "demo\n/attack\n");
  expect(status).toBe(0);
  expect(stdout).toMatch(/DISCORD_TOKEN.*first fight.*Round 1/s);
});

test.each([
  [["dance"], "There is no “referee dance”"],
  [["play", "--loud"], "--loud"],
  [["play", "--db"], "--db"],
  [["play", "a.txt", "b.txt"], "does not take b.txt"],
  [["play", "gone.txt"], "Cannot read gone.txt: there is no such file"],
  [["play", "--db", "."], "Cannot use the database"],
])("referee %j stops with one line", (words, why) => {
  const { status, stdout, stderr } = run(words);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(why)]);
});

test("--help and --version", () => {
  expect(run(["--help"]).stdout).toContain(
    "referee play [FILE] [--db PATH] [--seed TEXT] [--json] [--out DIR]",
  );
  expect(run(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
