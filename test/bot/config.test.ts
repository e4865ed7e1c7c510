import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readConfig } from "../../bot/config.js";

const folder = mkdtempSync(join(tmpdir(), "referee-config-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content) {
  writeFileSync(join(folder, ".env"), content);
  return join(folder, ".env");
}

test("with no file, a folder of that name or the example, everything has its default", () => {
  for (const file of [join(folder, "missing"), folder, ".env.example"]) {
    expect(readConfig({}, file)).toMatchObject({
      token: undefined,
      apiUrl: undefined,
      databasePath: "referee.db",
      logLevel: "info",
    });
  }
});

test("the example names every variable that is read", () => {
  const read = readFileSync("bot/config.ts", "utf8").match(/(?<=given\(")\w+/g);
  expect(
    readFileSync(".env.example", "utf8")
      .match(/^\w+(?==)/gm)
      .sort(),
  ).toEqual(read.sort());
});

test("the environment wins over the file, even when it is empty", () => {
  const file = saved(
    "DISCORD_TOKEN=abc\nLOG_LEVEL=Debug\nDATABASE_PATH=file.db\nDISCORD_API_URL=http://127.0.0.1:1/api/",
  );
  expect(readConfig({ DISCORD_TOKEN: "", DATABASE_PATH: "mine.db" }, file)).toEqual({
    databasePath: "mine.db",
    quota: 2 ** 30,
    logLevel: "debug",
    apiUrl: "http://127.0.0.1:1/api",
  });
});

test.each(["utf8", "utf16le"])("a file saved on Windows as %s is read", (encoding) => {
  const file = saved(Buffer.from('\ufeffDISCORD_TOKEN = "abc"\r\nDATABASE_PATH=C:\\new\\é.db\r\n', encoding));
  expect(readConfig({}, file)).toMatchObject({ token: "abc", databasePath: "C:\\new\\é.db" });
});

test("a bad value is refused by name", () => {
  expect(() => readConfig({ LOG_LEVEL: "loud" }, folder)).toThrow(/LOG_LEVEL must be .* not “loud”/);
  expect(() => readConfig({ DISCORD_API_URL: "localhost:80" }, folder)).toThrow(/DISCORD_API_URL must/);
});
