import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/discord/club.js";

const { files, dependencies, bin } = JSON.parse(readFileSync("package.json", "utf8"));

/** What an install leaves: the listed files, and no development dependency. `.ci/package` does the real thing. */
function install() {
  const folder = temporaryFolder();
  const home = join(folder, "node_modules", "ace-referee");
  for (const file of [...files, "package.json"]) cpSync(file, join(home, file), { recursive: true });
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(folder, "node_modules", name)), { recursive: true });
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name), "junction");
  }
  const node = (...words: string[]) =>
    spawnSync(process.execPath, words, { cwd: folder, env: {}, encoding: "utf8" });
  return { folder, main: join(home, bin.referee), node };
}

test("the package alone plays a fight, draws a map, runs a script and fights a turn", () => {
  const { folder, main, node } = install();
  expect(node(main, "play", resolve("test/fixtures/package.txt"))).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("Round 1"),
  });
  expect(readdirSync(join(folder, "out"))).toContain("meadow.jpg");
});

test.each(["ace-referee", "ace-referee/dist/bot/main.js"])(
  "%s cannot be imported, so no inner name is a promise",
  (name) => {
    expect(install().node("--input-type=module", "-e", `import "${name}"`).stderr).toContain(
      "ERR_PACKAGE_PATH_NOT_EXPORTED",
    );
  },
);
