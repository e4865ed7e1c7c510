import { describe, expect, test } from "vitest";
import { ambush, drill, tableWith, threadOf, unitOf } from "./drill.js";

describe("joining", () => {
  test("a password is asked once, and is kept nowhere", async () => {
    const scenario = ambush();
    scenario.forces[1].password = "heron in the reeds";
    const table = await tableWith(scenario);
    await table.say("/battle start Ambush", "/force edit Red password:otter on the bank");
    expect(await table.refusal("@bob /battle join Blue")).toContain("has a password");
    expect(await table.refusal("@bob /battle join Blue password:otter on the bank")).toContain(
      "not the password",
    );
    await table.say(
      "@bob /battle join Blue password:heron in the reeds",
      "@cy /battle join Blue password:heron in the reeds",
    );
    await table.say("@ann /battle join Red password:otter on the bank", "@cy /order hold all");
    const { files } = (await table.say("/scenario export Ambush")).private;
    const kept = [
      JSON.stringify(table.state),
      (await table.say("/campaign history")).text,
      Buffer.from(files[0].bytes),
    ];
    expect(kept.join()).not.toMatch(/heron|otter/);

    const elsewhere = await tableWith((await import("yaml")).parse(`${kept[2]}`));
    await elsewhere.say("/battle start Ambush", "@bob /battle join Blue password:heron in the reeds");
  });

  test("nobody walks into a commanded force, or over to the other side", async () => {
    const table = await drill();
    expect(await table.refusal("@spy /battle join Red")).toContain("has a commander");
    await table.say("@bob /battle leave", "@ann /battle leave");
    expect(await table.refusal("@ann /battle join Blue")).toContain("You have seen what Red sees");
    await table.say("/force assign user:ann force:Blue");
    expect((await table.say("@ann /unit list")).text).toContain("Lurkers");
  });

  test("a role commands at once, and joins to read the thread", async () => {
    const table = await tableWith();
    await table.say("/battle start Ambush", "/force assign role:reds force:Red");
    const asRed = (command, options = {}) => {
      const request = table.request(command, options, "dee");
      return table.send({ ...request, speaker: { ...request.speaker, roles: ["reds"] } });
    };
    expect((await asRed("order hold", { units: "Bows" })).ok).toBe(true);
    expect((await asRed("battle join", { force: "Blue" })).ok).toBe(false);
    expect(threadOf(await asRed("battle join"), "dee")).toContain("Take the keep.");
    expect(await table.refusal("@eve /order hold Bows")).toContain("no command");
  });

  test("whoever is dismissed is put out of the thread, and the computer takes over", async () => {
    const table = await drill();
    await table.say("@ann /order hold all");
    const { posts } = await table.say("/force dismiss user:ann");
    expect(posts.map(({ thread }) => thread.members)).toEqual([[]]);
    expect(await table.refusal("@ann /battle map")).toContain("no command");
    expect(await unitOf(table, "Captain")).toMatchObject({ automatic: true });
    expect(table.state.orders).toEqual({});
  });

  test("with threads off, the report comes by button", async () => {
    const table = await tableWith();
    await table.say("/battle start Ambush threads:false");
    expect(await table.say("@ann /battle join Red")).toMatchObject({
      posts: [],
      text: expect.stringContaining("Take the keep."),
    });
    const turn = await table.say("@ann /battle ready");
    expect(turn.posts).toEqual([]);
    const report = await table.press("ann", turn.public.buttons[0][0]);
    expect([report.public, report.text]).toEqual([undefined, expect.stringMatching(/^Red · turn 1/)]);
  });
});

describe("several commanders", () => {
  test("one is given a unit with its subordinates, and each unit has one commander", async () => {
    const table = await drill();
    const given = await table.say("@ann /force assign user:cy unit:Captain");
    expect(JSON.stringify(given.public)).not.toContain("Captain");
    expect((await table.say("@cy /order hold all")).data.units).toEqual(["Captain", "Pikes 1", "Pikes 2"]);
    expect((await table.say("@ann /order hold all")).data.units).not.toContain("Captain");
    await table.refusal("@cy /order hold Bows");
    await table.refusal("@cy /force assign user:dee unit:Bows");
    await table.refusal("@cy /force dismiss user:ann");
    await table.refusal("@ann /force assign user:bob");
    await table.refusal("@ann /force assign user:dee force:Blue");
    expect((await table.say("@bob /battle ready")).text).toMatch(/Waiting for Red \(@ann\) and Red \(@cy\)/);
    await table.say("@ann /battle ready");
    expect(table.state.battles.table.turn).toBe(0);
    expect(threadOf(await table.say("@cy /battle ready"), "cy")).toMatch(/^Red: Captain · turn 1/);
  });

  test("an order goes by courier, and so does a dispatch, with its stamp", async () => {
    const table = await drill();
    await table.say("/battle settings couriers:orders and dispatches courier-speed:5");
    // The Hawks are 204 m from the Captain.
    const { data } = await table.say("@ann /order move Hawks to:J1 speed:20");
    expect(data.ride).toBeGreaterThan(15);
    await table.say("/battle advance 10s");
    expect((await unitOf(table, "Hawks")).task).toBe("none");
    await table.say(
      "/battle advance 30s",
      "/battle advance 30s",
      "/force assign user:cy unit:Engine",
      "/unit edit Engine at:A6",
    );
    expect((await unitOf(table, "Hawks")).task).toBe("move");
    await table.say("@ann /dispatch to:Red: Engine text:Loose at will");
    expect(threadOf(await table.say("/battle advance 5s"), "cy")).not.toContain("Loose");
    const turn = await table.say("/battle advance 2m");
    expect(threadOf(turn, "cy")).toMatch(/From Red.* \(sent \d:\d\d from \w+\): “Loose at will”/);
    expect(threadOf(turn, "bob")).not.toContain("Loose");
  });

  test("a commander forgets no contact when reports begin to go by courier", async () => {
    const table = await drill();
    await table.say("/battle settings couriers:reports");
    expect((await table.say("@ann /battle report")).data.contacts).toMatchObject([
      { name: "#1", number: 12 },
    ]);
  });
});

describe("orders", () => {
  test.each([
    ["Bows", ["Bows"]],
    ["bows, Cart", ["Bows", "Cart"]],
    ["Pikes*", ["Pikes 1", "Pikes 2"]],
    ["Captain subordinates:true", ["Captain", "Pikes 1", "Pikes 2"]],
  ])("units:%s", async (units, names) => {
    const table = await drill();
    expect((await table.say(`@ann /order hold ${units}`)).data.units).toEqual(names);
  });

  test.each([
    ["C1", [[250, 50]]],
    ["Keep", [[900, 500]]],
    [
      "300, 100; 100 m east of Bows",
      [
        [300, 100],
        [220, 200],
      ],
    ],
    [
      "C1 D1",
      [
        [250, 50],
        [350, 50],
      ],
    ],
    ["#1", [[420, 300]]],
  ])("to:%s", async (to, places) => {
    const table = await drill();
    await table.say(`@ann /order move Cart to:${to}`, "/battle advance 1s");
    const { destinations } = await unitOf(table, "Cart");
    expect(destinations.map(({ x, y }) => [Math.round(x), Math.round(y)])).toEqual(places);
  });

  test.each([
    ["attack Bows target:Pikemen", "Bows", { task: "attack" }],
    ["bombard Engine at:H3 volleys:9", "Engine", { task: "bombard" }],
    ["breach Pikes 1 wall:Fence", "Pikes 1", { task: "breach" }],
    ["mount Bows transport:Cart", "Bows", { carrier: "Cart" }],
    ["support Engine for:Hawks", "Engine", { supports: ["Hawks"] }],
    ["set Bows speed:jog hold-fire:true", "Bows", { speed: 200, holdFire: true }],
    ["hold Bows facing:sw", "Bows", { task: "hold", facing: expect.closeTo(225) }],
    ["land Hawks", "Hawks", { altitude: 0 }],
    ["delegate Bows", "Bows", { automatic: true }],
  ])("/order %s reaches the unit", async (order, unit, result) => {
    const table = await drill();
    await table.say(`@ann /order ${order}`, "/battle advance 10s");
    expect(await unitOf(table, unit)).toMatchObject(result);
  });

  test("the force's own orders open a gate and change a relation and a stance", async () => {
    const table = await drill();
    await table.say("@ann /order gate Wicket open:true", "@ann /order relation Blue relation:neutral");
    await table.say("@ann /order strategy stance:cautious", "/battle advance 1s");
    expect((await table.say("/battle wall Wicket")).text).toContain("an open gate");
    expect((await table.say("@ann /force show")).data).toMatchObject({
      stance: "cautious",
      relations: [{ name: "Blue", relation: "neutral" }],
    });
    await table.refusal("@bob /order gate Wicket open:false");
  });

  test.each([
    ["move Bows to:Z99", /off the map/],
    ["move Engine to:C3", /Engine.*(cannot|no) move/i],
    ["move Bows to:B6", /route|cannot/],
    ["move Pikes to:C3", /could be Pikes 1 or Pikes 2/],
    ["attack Bows target:#2", /no contact “#2”. You know of #1 Pikemen/],
    ["bombard Bows at:C3", /Bows/],
    ["set Bows", /Give an instruction/],
  ])("/order %s is refused at once, with the reason", async (order, reason) => {
    expect(await (await drill()).refusal(`@ann /order ${order}`)).toMatch(reason);
  });

  test("an order is logged in the thread, and can be withdrawn, but not from a stale list", async () => {
    const table = await drill();
    expect(threadOf(await table.say("@ann /order move Bows to:A1"), "ann")).toContain("Bows: move to A1");
    const { picker } = (await table.say("@ann /order hold Cart", "@ann /order list")).private;
    expect((await table.press("ann", picker, "1")).text).toContain("Bows");
    expect((await table.press("ann", picker, "1")).ok).toBe(false);
    await table.say("/battle advance 5s");
    expect([(await unitOf(table, "Bows")).task, (await unitOf(table, "Cart")).task]).toEqual([
      "none",
      "hold",
    ]);
  });

  test("the GM orders anybody's unit, and a player nobody else's", async () => {
    const table = await drill();
    await table.say("/order move Lurkers to:J2");
    expect((await table.say("@bob /order list")).data.orders).toEqual([]);
    await table.refusal("@ann /order hold all as:Blue");
    await table.say("/battle advance 5s");
    expect((await unitOf(table, "Lurkers")).task).toBe("move");
  });
});

describe("modes", () => {
  const LINES = [
    "/battle advance 1s",
    "/unit edit Lurkers at:J2",
    "/battle map as:GM",
    "/order hold all as:Blue",
    "/force why Blue",
    "/battle module tactics name:Drilled set:morale 5",
  ];

  test("in a controlled battle a player commands and sees one force; in an experiment, anything", async () => {
    const table = await drill();
    for (const line of LINES) await table.refusal(`@ann ${line}`);
    await table.say("/battle settings mode:experiment");
    for (const line of LINES) await table.say(`@zed ${line}`);
    await table.refusal("@zed /battle settings mode:controlled");
    await table.refusal("@zed /unit list scenario:Ambush");
  });

  test("a GM who takes a command sees only its picture, unless they ask", async () => {
    const table = await tableWith();
    const said = [
      await table.say("/battle start Ambush"),
      await table.say("/battle join Red"),
      await table.say("/battle advance"),
      await table.say("/unit list"),
    ];
    expect(JSON.stringify(said)).not.toContain("Lurkers");
    expect((await table.say("/unit list as:GM")).text).toContain("Lurkers");
  });

  test("once it is over, everybody sees everything and nobody orders", async () => {
    const table = await drill();
    await table.say("/battle end");
    expect((await table.say("@zed /unit list")).text).toContain("Lurkers");
    expect(await table.refusal("@ann /order hold all")).toContain("is over");
    await table.say("/battle start Ambush");
    await table.refusal("@ann /unit list");
  });
});
