import { describe, expect, test } from "vitest";
import { hashOf } from "../../../../engine/core/hash.js";
import { inThread } from "../../../support/in-thread.js";
import { ambush, drill, threadOf } from "./drill.js";

const LOOKS = [
  "/battle report",
  "/battle map",
  "/battle status",
  "/battle history",
  "/battle history file:true",
  "/unit list",
  "/unit list enemy:true",
  "/unit show Bows",
  "/unit export csv",
  "/force list",
  "/force show",
  "/force why",
  "/order list",
  "/order menu",
  "/order menu Bows",
  "/order menu Bows do:move",
  "/order menu Bows do:attack",
  "/battle summary",
  "/order move Cart to:J2",
  "/order bombard Engine at:I2 volleys:1",
  "/order withdraw",
  "/unit show Lurkers",
  "/order hold Lurkers",
  "/order attack Bows target:Lurkers",
  "/order attack Bows target:#2",
  "/order move Bows to:Lurkers",
  "/order move Bows to:Postern",
  "/order move Bows to:Shadow",
  "/order resupply Bows depot:Cache",
  "/order mount Bows transport:Lurkers",
  "/battle map at:Lurkers",
  "/force assign user:cy unit:Lurkers",
  "/force show Blue",
  "/battle map as:Blue",
];
const COMPLETIONS = [
  ["order move", "units"],
  ["order move", "to"],
  ["order attack", "target"],
  ["order attack", "with"],
  ["order resupply", "depot"],
  ["unit show", "unit"],
  ["battle map", "as"],
  ["dispatch", "to"],
  ["battle module", "name"],
  ["battle depot", "name"],
];

/** All that Red's commander reads, is offered and is shown over two turns, with every picture drawn. */
async function transcript(scenario, bobs: string[]) {
  scenario.markers.push({ name: "Shadow", at: "J1", unit: "Lurkers" });
  scenario.depots.push({ name: "Cache", force: "Blue", at: "Lurkers" });
  const table = await drill(scenario);
  const heard: unknown[] = [];
  const hear = async (message, draw: boolean) => {
    const files = (message?.files ?? []).map(async (file) =>
      draw && file.job ? hashOf(await inThread.run(file.job.name, file.job.input)) : file,
    );
    heard.push({ ...message, files: await Promise.all(files) });
  };
  for (let turn = 0; turn < 2; turn++) {
    if (bobs.length > 0) await table.say(...bobs);
    await table.say("@ann /order attack Pikes* target:#1", "@bob /battle ready");
    const fought = await table.say("@ann /battle ready");
    await hear(fought.public, false);
    for (const { thread, message } of fought.posts)
      if (!thread || thread.members.includes("ann")) await hear(message, turn === 1);
  }
  for (const line of LOOKS) {
    const { ok, data, ...answer } = await table.try(`@ann ${line}`);
    heard.push(line, ok, data);
    await hear(answer.private, line.includes("file"));
  }
  for (const [command, option] of COMPLETIONS) heard.push(table.suggest(command, option, "", "ann"));
  return JSON.stringify(heard);
}

test("moving, changing or adding an unseen enemy changes no byte of what a force reads or is shown", async () => {
  const changed = ambush();
  Object.assign(changed.units.at(-1), { at: [960, 260], manning: 55, template: "Pikemen" });
  changed.units.unshift({ name: "Reserve", force: "Blue", template: "Bowmen", at: [850, 30] });
  const plain = await transcript(ambush(), []);
  expect(await transcript(changed, ["@bob /order move Lurkers, Reserve to:J1 speed:sneak"])).toBe(plain);
  expect(plain).not.toMatch(/Sentries/);

  const seen = ambush();
  seen.units.at(-2).manning = 13;
  expect(await transcript(seen, [])).not.toBe(plain);
}, 60_000);

describe("the computer's plans", () => {
  const heard = async (...lines: string[]) => {
    const table = await drill();
    const report = threadOf(await table.say(...lines, "/battle advance 10s"), "ann");
    return { table, report, history: (await table.say("@ann /battle history")).text };
  };

  test("are no news to a commander who leads every unit", async () => {
    const { report, history } = await heard("@ann /order hold all");
    expect(report + history).not.toMatch(/strategy/);
  });

  test("are told to one who has delegated, and not to the enemy", async () => {
    const { table, report } = await heard("@ann /order delegate Bows");
    expect(report).toContain("Red took up the strategy");
    expect((await table.say("@bob /battle history")).text).not.toContain("strategy");
  });

  test("are kept from one whose reports come by courier, since they rest on all that the force sees", async () => {
    const { table, report, history } = await heard(
      "/battle settings couriers:reports",
      "@ann /order delegate Bows",
    );
    expect(report + history + (await table.say("@ann /force show")).text).not.toMatch(/strategy/);
    expect(await table.refusal("@ann /force why")).toContain("by courier");
    expect((await table.say("/force why Red")).text).toContain("Red chose");
  });
});
