import fs, { fstatSync, statSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../support/discord/club.js";
import { Table } from "../../support/table.js";

function open(onFault = undefined) {
  /** Each sync that has begun. The test says when it ends. */
  const syncs = [];
  const spy = vi.spyOn(fs, "fdatasync").mockImplementation((file, end) => syncs.push({ file, end }));
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  const path = join(temporaryFolder(), "referee.db");
  const [table, heard] = [new Table({ path, ...(onFault && { onFault }) }), []];
  const send = async (line) => {
    void table.try(line).then(({ ok }) => heard.push(ok && line));
    await setImmediate();
  };
  const end = async (error = null) => {
    syncs.shift().end(error);
    await setImmediate();
  };
  return { path, syncs, heard, send, end };
}

test("nobody is answered, even by a command that only reads, until the log is on the disk", async () => {
  const { path, syncs, heard, send, end } = open();
  await send("/rule grant gold:1");
  await send("/campaign history");
  expect([heard, syncs.map(({ file }) => fstatSync(file).ino)]).toEqual([[], [statSync(`${path}-wal`).ino]]);
  await end();
  await send("/help");
  expect([heard, syncs]).toEqual([["/rule grant gold:1", "/campaign history", "/help"], []]);
});

test("commits made during one sync wait for the next, and share it", async () => {
  const { syncs, heard, send, end } = open();
  for (const gold of [1, 2, 3]) await send(`/rule grant gold:${gold}`);
  await end();
  expect(heard).toEqual(["/rule grant gold:1"]);
  await end();
  expect([heard.length, syncs]).toEqual([3, []]);
});

test("a sync that fails is the host's news, not a refusal, and is tried again", async () => {
  const faults = [];
  const { heard, send, end } = open(({ message }) => faults.push(message));
  await send("/rule grant gold:1");
  await end(new Error("EIO"));
  await send("/campaign history");
  await end();
  expect([heard, faults]).toEqual([["/rule grant gold:1", "/campaign history"], ["EIO"]]);
});
