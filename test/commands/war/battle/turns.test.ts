import { describe, expect, test } from "vitest";
import { plainText } from "../../../../commands/frame/markup.js";
import { inThread } from "../../../support/in-thread.js";
import { ambush, drill, secondsOf, tableWith, threadOf, unitOf } from "./drill.js";

/** Jobs whose turns wait to be let go. */
function heldTurns() {
  const waiting: (() => void)[] = [];
  const run = async (name, input, progress) => {
    if (name === "play-turn") await new Promise<void>((resolve) => waiting.push(resolve));
    return inThread.run(name, input, progress);
  };
  const release = () => {
    for (const resolve of waiting.splice(0)) resolve();
  };
  return { jobs: { run }, release };
}

describe("a turn", () => {
  test("start and advance give the clock and the members left, reinforcements included", async () => {
    const scenario = ambush();
    scenario.units.push({ name: "Relief", force: "Blue", template: "Pikemen", at: [950, 50], arrives: 3000 });
    const table = await tableWith(scenario);
    const forces = [
      { name: "Red", number: 10 + 80 + 20 + 4 + 1 + 6 },
      { name: "Blue", number: 12 + 20 + 40 },
    ].map((force) => ({ ...force, dead: 0, fled: 0, captured: 0 }));
    expect((await table.say("/battle start ambush")).data).toEqual({ seconds: 0, over: false, forces });
    expect((await table.say("/battle advance 1s")).data).toEqual({ seconds: 1, over: false, forces });
    expect((await table.say("/battle advance 90s")).data.seconds).toBe(91);
    expect((await table.say("/battle advance")).data.seconds).toBe(151);
  });

  test("is fought when the last commander is ready, and each gets a report in a thread of their own", async () => {
    const table = await drill();
    await table.say("@ann /order move Pikes 1 to:B1");
    expect((await table.say("@ann /battle ready")).text).toContain("Waiting for Blue (@bob)");
    expect(await secondsOf(table)).toBe(0);
    const answer = await table.say("@bob #table/thread /battle ready");
    expect(answer.public).toBeUndefined();
    expect(answer.posts.find(({ thread }) => !thread)?.channel).toBe("table");
    expect(threadOf(answer, "ann")).toMatch(/^Red · turn 1/);
    expect(threadOf(answer, "bob")).toMatch(/^Blue · turn 1/);
    expect(threadOf(answer, "gm")).toMatch(/^Ambush · turn 1/);
    expect((await unitOf(table, "Pikes 1")).y).toBeLessThan(280);
    // Nobody is ready for the next one, and it is the battle's channel that can take this one back.
    expect((await table.say("@ann /battle ready")).text).toContain("Waiting for");
    await table.say("/undo");
    expect(await secondsOf(table)).toBe(0);
  });

  test("two commanders who are ready at the same moment get one turn", async () => {
    const table = await drill();
    await Promise.all([table.say("@ann /battle ready"), table.say("@bob /battle ready")]);
    await table.session.wake();
    await table.session.wake();
    expect(table.state.battles.table.turn).toBe(1);
  });

  test.each([
    ["time:5m", "time:3m", 180],
    ["time:5m", "", 60],
    ["time:1s", "time:5m", 60],
  ])(
    "runs as long as the least patient commander allows, and a turn at least: %s and %s",
    async (ann, bob, seconds) => {
      const table = await drill();
      await table.say(`@ann /battle ready ${ann}`, `@bob /battle ready ${bob}`);
      expect(await secondsOf(table)).toBe(seconds);
    },
  );

  test.each([
    ["", 10],
    ["shortest-turn:45s", 45],
    ["shortest-turn:1h", 60],
  ])("news stops it, once it has run its shortest: %s", async (setting, seconds) => {
    const table = await drill();
    await table.say(`/battle settings ${setting}`, "@bob /dispatch to:Red text:Go home", "/battle advance");
    expect(await secondsOf(table)).toBe(seconds);
  });

  test.each(["@bob /battle leave", "/force dismiss user:bob"])(
    "waits no longer for a commander who has gone: %s",
    async (line) => {
      const table = await drill();
      await table.say("@ann /battle ready", line);
      await table.session.wake();
      expect(table.state.battles.table.turn).toBe(1);
    },
  );

  test("readiness can be taken back, and last turn's button does nothing", async () => {
    const table = await drill();
    const button = (await table.say("@ann /battle report")).private.buttons[0][1];
    await table.say("@ann /battle ready", "@ann /battle ready false", "@bob /battle ready");
    expect(await secondsOf(table)).toBe(0);
    await table.say("/battle advance 5s");
    expect(await table.press("ann", button)).toMatchObject({
      ok: false,
      text: expect.stringContaining("earlier turn"),
    });
  });

  test("a deadline reminds only the late, once, and then fights the turn", async () => {
    const table = await drill();
    await table.say("/battle settings deadline:4h", "@ann /battle ready");
    table.now += 3 * 3_600_000;
    const [reminder] = await table.session.wake();
    expect(reminder.public.ping).toEqual(["bob"]);
    expect(await table.session.wake()).toEqual([]);
    table.now += 3_600_000;
    const [fought] = await table.session.wake();
    expect(plainText(fought.public.text)).toContain("turn 1 is fought");
    expect(table.session.nextWake()).toBe(table.now + 3 * 3_600_000);
    await table.say("/battle end");
    expect(table.session.nextWake()).toBeUndefined();
  });

  test("a report leads with what needs a decision", async () => {
    const table = await drill();
    await table.say(
      "@ann /order hold Pikes*",
      "@ann /order set Engine hold-fire:true",
      "@bob /dispatch to:Red text:Go home",
      "@ann /order attack Bows target:#1",
    );
    const [title, first, second] = threadOf(await table.say("/battle advance"), "ann").split("\n");
    expect([title, first, second]).toEqual([
      expect.stringContaining("Red"),
      "For your decision",
      expect.stringContaining("“Go home”"),
    ]);
    for (let turn = 0; turn < 4; turn++) await table.say("/battle advance");
    const { text } = await table.say("@ann /battle report");
    expect(text).toMatch(/Out of ammunition: Bows/);
    expect(/Without orders: (.*)/.exec(text)[1]).toContain("Captain");
    expect(/Without orders: (.*)/.exec(text)[1]).not.toContain("Pikes");
  });

  test("a report says what a destroyed contact was", async () => {
    const table = await drill();
    await table.say("/unit edit Sentries more:number 1", "/unit effect Sentries effect:poison rounds:30");
    await table.say("/battle settings shortest-turn:1h");
    expect(threadOf(await table.say("/battle advance 5m"), "ann")).toContain("#1 Pikemen perished at E4");
  });

  test("a long one shows its progress", async () => {
    const table = await tableWith();
    await table.say("/battle start Ambush");
    const shown: string[] = [];
    await table.send({
      ...table.request("battle advance", { time: "2m" }),
      progress: (text) => shown.push(text),
    });
    expect(new Set(shown).size).toBeGreaterThan(3);
    expect(shown[0]).toMatch(/turn 1 of Ambush.*\d+%/);
  });
});

describe("while a turn is being fought", () => {
  test("an order waits for the next turn, and is not lost", async () => {
    const { jobs, release } = heldTurns();
    const table = await drill(ambush(), { jobs });
    await table.say("@ann /order hold Bows");
    const turn = table.say("/battle advance 5s");
    await table.say("@ann /order move Captain to:A1");
    release();
    await turn;
    expect((await table.say("@ann /order list")).data.orders).toEqual([
      { order: "move", words: "Captain: move to A1" },
    ]);
  });

  test.each([
    ["another turn", "/battle advance 5s"],
    ["an edit", "/unit edit Bows at:A1"],
    ["a withdrawn order", "@ann /order withdraw"],
    ["the end", "/battle end"],
  ])("%s that commits first makes it drop cleanly", async (_, line) => {
    const { jobs, release } = heldTurns();
    const table = await drill(ambush(), { jobs });
    await table.say("@ann /order hold Bows");
    const first = line.includes("advance") ? table.try(line) : undefined;
    const turn = table.try("/battle advance 5s");
    if (!first) await table.say(line);
    release();
    await first;
    expect(await turn).toMatchObject({ ok: false, text: expect.stringContaining("the turn was dropped") });
    expect(table.state.battles.table.turn).toBe(first ? 1 : 0);
  });

  test("a worker that dies leaves the battle as it was", async () => {
    const faults = [];
    const run = (name, input) =>
      name === "play-turn" ? Promise.reject(new Error("The worker died.")) : inThread.run(name, input);
    const table = await drill(ambush(), { jobs: { run }, onFault: (fault) => faults.push(fault) });
    await table.say("@ann /order hold Bows");
    expect(await table.refusal("/battle advance")).toContain("nothing was changed");
    expect(faults).toHaveLength(1);
  });
});

describe("undo", () => {
  test("takes back a turn past the players' newer orders, and gives the old ones back", async () => {
    const table = await drill();
    await table.say("@ann /order move Bows to:A1");
    const before = (await table.say("/battle report")).data;
    const after = (await table.say("/battle advance 20s", "/battle report")).data;
    await table.say("@ann /order hold Captain", "/undo");
    const orders = async () => (await table.say("@ann /order list")).data.orders.map(({ order }) => order);
    expect((await table.say("/battle report")).data).toEqual(before);
    expect(await orders()).toEqual(["move"]);
    expect((await table.say("/redo", "/battle report")).data).toEqual(after);
    expect(await orders()).toEqual(["hold"]);
    await table.say("/undo", "/battle advance 20s");
    expect(await orders()).toEqual([]);
  });

  test("names the turn, whoever began it, and gives the commanders buttons that work", async () => {
    const table = await drill();
    await table.say("@ann /battle ready", "@bob /battle ready");
    const undone = await table.say("/undo");
    expect(undone.text).toMatch(/Taken back: turn 1 of Ambush.\n@ann, @bob: turn 1 is next/);
    expect(undone.public.ping).toEqual(["ann", "bob"]);
    const redone = await table.say("/redo");
    expect(redone.text).toMatch(/Restored: turn 1 of Ambush.\n.*turn 2 is next/);
    const ready = redone.public.buttons[0].find(({ label }) => label === "Ready");
    expect((await table.press("ann", ready)).text).toContain("You are ready");
  });

  test("the turn is fought again with new dice", async () => {
    const scenario = ambush();
    scenario.units.push({ name: "Mob", force: "Blue", template: "Pikemen", manning: 300, at: [160, 300] });
    const table = await tableWith(scenario);
    await table.say("/battle start Ambush");
    const results = new Set();
    for (let attempt = 0; attempt < 4; attempt++) {
      results.add(JSON.stringify((await table.say("/battle advance 12s")).data));
      await table.say("/undo");
    }
    expect(results.size).toBeGreaterThan(1);
  });

  test("goes twenty turns back, and no farther", async () => {
    const table = await tableWith();
    await table.say("/battle start Ambush");
    for (let turn = 0; turn < 21; turn++) await table.say("/battle advance 1s");
    for (let turn = 0; turn < 20; turn++) await table.say("/undo");
    expect(await secondsOf(table)).toBe(1);
    expect(await table.refusal("/undo")).toContain("20 battle turns");
  });
});
