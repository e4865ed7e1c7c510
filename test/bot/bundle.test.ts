import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { bundle, ROOT } from "../../bot/bundle.js";
import { temporaryFolder } from "../support/discord/club.js";

test("a page that Git checked out with CRLF reads as it does with LF", () => {
  const page = join(temporaryFolder(), "page.md");
  writeFileSync(page, "# Dice\r\n\r\nRoll them.\r\n");
  expect(bundle.text(relative(ROOT, page))).toBe("# Dice\n\nRoll them.\n");
});
