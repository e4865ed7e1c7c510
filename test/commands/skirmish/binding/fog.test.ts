import { describe, expect, test } from "vitest";
import { drawMap } from "../../../../bot/pictures/map/map.js";
import { drawProfile } from "../../../../bot/pictures/map/profile.js";
import { hashOf } from "../../../../engine/core/hash.js";
import { FIGHTER, floorPlan } from "../../../support/floor-plan.js";
import { Table } from "../../../support/table.js";

const ROOMS = `
  ###############
  #.....#.......#
  #.....#..x....#
  #A....+.....f.#
  #.....#.....y.#
  ###############`;

async function crypt(drawing = ROOMS) {
  const plan = await floorPlan(drawing);
  const { table, at } = plan;
  await table.say(`@ann /character create name:Ann ${FIGHTER}`, "/encounter add monster:zombie hidden:true");
  return { ...plan, deployed: await table.say(`/map deploy binding:true party:${at.A} foes:${at.f}`) };
}

/** All that reaches a player of an answer, with its pictures as their hashes. */
async function heard(answer, own: boolean) {
  const messages = [answer.public, own ? answer.private : undefined].filter(Boolean);
  const files = messages.flatMap(({ files = [] }) => files).filter(({ job }) => job?.name === "draw-map");
  const pictures = await Promise.all(files.map(async ({ job }) => hashOf(await drawMap(job.input))));
  const rest = [messages, answer.posts, own && [answer.events, answer.data]];
  return JSON.stringify([rest, pictures], (key, value) => (key === "job" ? undefined : value));
}

const PLAYED = [
  "/map show",
  "/tracker",
  "/play",
  "/marker move M4",
  "/marker move J3",
  "/move to:C2",
  "/attack target:zombie",
  "/odds",
  "/map at J3",
  "/map lookout",
  "/defend",
  "/history",
];

async function transcript({ table, deployed }, ...gm: string[]) {
  const all = [await heard(deployed, false)];
  for (const line of gm) all.push(await heard(await table.say(line), false));
  for (const line of PLAYED)
    all.push(
      await table.try(`@ann ${line}`).then(
        (answer) => heard(answer, true),
        ({ message }) => message,
      ),
    );
  return [...all, table.tracker().text, JSON.stringify(table.suggest("attack", "target", "", "ann"))];
}

describe("a foe behind a door", () => {
  test("is found by Attack alone: she goes to the door, opens it, and it is revealed", async () => {
    const { table, deployed, where } = await crypt();
    expect(deployed.public.text).not.toContain("Zombie");
    expect(deployed.private.text).toContain("The map hides Zombie");
    expect((await table.say("@ann /defend")).text).not.toContain("Zombie");
    const { events } = await table.say("@ann /attack");
    expect(events.map(({ type }) => type).join(" ")).toMatch(/move door revealed/);
    expect(table.state.maps.m1.doors[0].open).toBe(true);
    await table.say("@ann /defend");
    const next = await table.say("@ann /defend");
    expect(next.events.some(({ type }) => type === "blow")).toBe(true);
    expect(where("Zombie")).not.toBe("M4");
    await table.say("/undo", "/undo", "/undo");
    expect([table.state.maps.m1.doors[0].open, table.tracker().text.includes("Zombie")]).toEqual([
      false,
      false,
    ]);
  });

  test("changes no byte of what a player gets, wherever it is put", async () => {
    const moved = async (letter: string) => {
      const plan = await crypt();
      return transcript(plan, `/marker move marker:Zombie to:${plan.at[letter]}`);
    };
    const [one, other] = [await moved("x"), await moved("y")];
    expect(one).toEqual(other);
    // The same comparison tells a foe that is in sight.
    expect(await transcript(await crypt(), "/marker move marker:Zombie to:E2")).not.toEqual(one);
  });

  test("changes none either when it is walled in", async () => {
    const moved = async (letter: string) => {
      const plan = await crypt(
        ROOMS.replace("#..x....#", "#..x..###").replace("#.....#.......#", "#.....#.....#z#"),
      );
      return transcript(plan, `/marker move marker:Zombie to:${plan.at[letter]}`);
    };
    expect(await moved("z")).toEqual(await moved("x"));
  });

  test("and the room that it is in leave no trace in the party's picture or refusals", async () => {
    const other = ROOMS.replace("#..x....#", "#.~#....#").replace("#.....y.#", "#.###...#");
    expect(await transcript(await crypt(other))).toEqual(await transcript(await crypt()));
  });
});

test("a foe out of sight walks without a trace, and its trail begins where it was first seen", async () => {
  const { table, where } = await crypt(`
    ....................f
    .####################
    ....A................`);
  const first = await table.say("@ann /defend");
  expect([first.text.includes("Zombie"), where("Zombie")]).toEqual([false, "I1"]);
  expect(table.state.encounters.table.binding.trails).toEqual([]);
  expect((await table.say("@ann /defend")).text).toContain("Zombie is revealed");
  const [{ squares }] = table.state.encounters.table.binding.trails;
  expect(squares[0]).toBe(42);
});

test("the picture is black where the party has never looked, and dim where it has", async () => {
  const { table } = await crypt();
  const { decodeCanvas } = await import("../../../../bot/pictures/decode.js");
  const { viewportOf } = await import("../../../../bot/pictures/map/map.js");
  const light = async () => {
    const scene = (await table.say("@ann /map show zoom:1")).private.files[0].job.input;
    const pen = (await decodeCanvas(await drawMap(scene))).getContext("2d");
    return [2.5, 10.5].map((column) => {
      const { x, y } = viewportOf(scene).onScreen({ x: column * 1.524, y: 1.5 * 1.524 });
      const [red] = pen.getImageData(x, y, 1, 1).data;
      return red > 130 ? "lit" : red > 35 ? "dim" : "black";
    });
  };
  expect(await light()).toEqual(["lit", "black"]);
  await table.say("/marker move marker:Ann to:I2");
  expect(await light()).toEqual(["dim", "lit"]);
  await table.say("/map deploy binding:false");
  expect(await light()).toEqual(["lit", "lit"]);
});

test("a late foe is not told of until it is seen, and one that falls unseen still ends the fight", async () => {
  const { table } = await crypt();
  expect((await table.say("/encounter add monster:rat")).public).toBeUndefined();
  await table.say("/rule damage target:rat amount:99", "/rule damage target:zombie amount:99");
  expect(table.state.encounters.table.outcome).toBe("won");
});

test("between fights a walk has any length, but still needs a way", async () => {
  const { table, where } = await crypt();
  await table.say("/encounter end", "@ann /marker move F2");
  expect(where("Ann")).toBe("F2");
  expect(await table.refusal("@ann /marker move G2")).toBe(
    "Ann knows of no free way to G2. Ann can get no nearer.",
  );
});

test("a door that lies half in one row and half in the next is one way through, with a view", async () => {
  const line = (...ys: number[]) => ys.map((y) => ({ x: 3, y }));
  const table = new Table();
  const walls = { line_of_sight: [line(0, 1.5), line(2.5, 5)], portals: [{ bounds: line(1.5, 2.5) }] };
  table.files.set("map.dd2vtt", JSON.stringify({ resolution: { map_size: { x: 9, y: 5 } }, ...walls }));
  await table.say("/map import file:map.dd2vtt", `@ann /character create name:Ann ${FIGHTER}`);
  await table.say(
    "/encounter add monster:zombie count:6 hidden:true",
    "/map deploy binding:true party:A2 foes:I3",
  );
  expect((await table.say("@ann /defend")).text).not.toContain("Zombie");
  const { events } = await table.say("@ann /move way:door");
  expect(events.map(({ type }) => type).slice(1, 4)).toEqual(["move", "door", "revealed"]);
  expect(events.filter(({ defender }) => defender === "Ann")).toHaveLength(1);
});

describe("ground that the party has not seen", () => {
  // She has been in both end rooms, and never in the one between.
  const between = (room: string) => `
    #############
    #...#${room}#...#
    #.A.#${room}#.B.#
    #...#${room}#...#
    ###########f#
    #############`;
  const probed = async (drawing: string, ...gm: string[]) => {
    const { table, at } = await crypt(drawing);
    await table.say(`/marker move marker:Ann to:${at.B}`, ...gm);
    const answers = [];
    for (const line of [
      `/map sight to:${at.A}`,
      `/map sight to:${at.A} height:30ft target-height:30ft`,
      `/map profile to:${at.A}`,
      "/map lookout height:100ft",
      "/map at I3",
      "/map info",
      "/map show",
      "/marker list",
      "/chain show",
    ]) {
      const answer = await table.say(`@ann ${line}`);
      const sides = (answer.private.files ?? []).filter(({ job }) => job.name === "draw-profile");
      const drawn = await Promise.all(sides.map(async ({ job }) => hashOf(await drawProfile(job.input))));
      answers.push([await heard(answer, true), drawn]);
    }
    return [answers, table.suggest("marker show", "marker", "", "ann")];
  };

  test("is in no side view or lookout, and nor is what stands on it", async () => {
    const things = ["/marker add name:Chest at:G3", "/chain add name:Crack through:C3 G3"];
    expect(await probed(between("~#%"), "/map paint at:G3 rise:40", ...things)).toEqual(
      await probed(between("...")),
    );
  });

  test("gives up its markers once it is seen", async () => {
    const { table } = await crypt();
    await table.say("/marker add name:Chest at:J3");
    expect(await table.refusal("@ann /marker show Chest")).not.toMatch(/J3/);
    await table.say("/marker move marker:Ann to:I2");
    expect((await table.say("@ann /marker show Chest")).text).toContain("is at J3");
  });
});

test("a shut door is in the party's picture once they have seen the floor before it, and no sooner", async () => {
  const { table } = await crypt(`
    ###########
    #A.+...+.f#
    ###########`);
  const doors = async () => (await table.say("@ann /map show")).private.files[0].job.input.trails.length;
  expect(await doors()).toBe(1);
  await table.say("@ann /attack");
  expect(await doors()).toBe(2);
});
