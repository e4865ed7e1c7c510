import { expect, test } from "vitest";
import { block, bold, bullet, lines } from "../../commands/frame/markup.js";
import { carded } from "../../commands/frame/message.js";
import { families, puppet } from "../bot/discord/puppets.js";
import { openClub } from "../support/discord/club.js";
import { pageOf } from "./page.js";
import { take } from "./steps.js";

test("a page shows what the steps led to, with users' text as text", async () => {
  const button = { label: "Write", command: "note", ask: ["words"] };
  const note = puppet("note", (_, { words }) => ({
    public: carded({
      title: "Notes",
      sections: [{ text: lines(bullet(bold(`${words}`)), block("- kept")), button }],
    }),
  }));
  const { ann } = await openClub({ families: families(note) });
  for (const step of ["/note first", "beside first", "fill words:<i>second", "tap Write"])
    await take(ann, step, ".");
  const page = pageOf(ann, ann.sees);
  for (const part of [
    "<b>ann</b> used",
    "<h3>Notes</h3>",
    "<li><b>&#60;i&#62;second</b></li>",
    "<pre>- kept</pre>",
    "<h2>Note</h2>",
  ])
    expect(page).toContain(part);
});
