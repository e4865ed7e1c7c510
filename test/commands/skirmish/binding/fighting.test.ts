import { describe, expect, test } from "vitest";
import { FIGHTER, floorPlan } from "../../../support/floor-plan.js";

const ANN = [
  `@ann /character create name:Ann ${FIGHTER}`,
  "/rule set target:Ann stat:maxHp value:900",
  "/rule heal target:Ann amount:900",
  "/rule set target:Ann stat:offence value:-200",
];
const BOB = "@bob /character create name:Bob hardiness:14 agility:16 charisma:10 kit:mage";
/** It neither falls nor flees, so that a test can watch it for as long as it likes. */
const monster = (name: string, attack: string) =>
  `/library define kind:monster name:${name} hp:900 offence:-90 attack:${attack}`;
const DUMMIES = [monster("Brute", "blunt"), monster("Archer", "projected")];
const blows = ({ events }) => events.filter(({ type }) => type === "blow");
const blowsOn = (answer, name: string) => blows(answer).filter(({ defender }) => defender === name);

async function fight(drawing: string, ...foes: string[]) {
  const plan = await floorPlan(drawing);
  const { table, at } = plan;
  await table.say(
    ...ANN,
    ...DUMMIES,
    ...(at.B ? [BOB] : []),
    ...foes.map((foe) => `/encounter add monster:${foe}`),
  );
  const deployed = await table.say(`/map deploy binding:true party:${at.A} foes:${at.f}`);
  if (at.B) await table.say(`/marker move marker:Bob to:${at.B}`);
  return { ...plan, deployed };
}

describe("a doorway", () => {
  const DOORWAY = `
    ###########
    #...#.....#
    #...#.....#
    #B..A...f.#
    #...#.....#
    #...#.....#
    ###########`;
  const SIX = new Array(6).fill("Brute");

  test.each([
    ["six", SIX],
    ["a group of six", ["Brute count:6"]],
  ])("is held by one against %s", async (_, foes) => {
    const { table, where } = await fight(DOORWAY, ...foes);
    for (let round = 0; round < 4; round++) {
      const played = await table.say("@ann /defend", "@bob /pass");
      expect([blowsOn(played, "Ann").length, blowsOn(played, "Bob").length]).toEqual([1, 0]);
    }
    expect(where("Ann")).toBe("E4");
  });

  test("once left, lets the six surround her", async () => {
    const { table } = await fight(DOORWAY, ...SIX);
    await table.say("/marker move marker:Ann to:G4", "/marker move marker:Bob to:B2");
    await table.say("@ann /defend", "@bob /pass");
    const played = await table.say("@ann /defend", "@bob /pass");
    expect(blows(played).length).toBeGreaterThan(4);
  });

  test("shows in the intents: nobody aims a blow at one who cannot be reached", async () => {
    const { table } = await fight(DOORWAY, ...SIX);
    await table.say("@ann /defend", "@bob /pass");
    const { intents } = (await table.say("@ann /tracker")).data;
    expect(intents.filter(({ blows }) => blows > 0).map(({ defender }) => defender)).toEqual(["Ann"]);
  });
});

describe("an archer", () => {
  test("behind a wall neither shoots nor is shot at, until it has walked round", async () => {
    const { table, named } = await fight(
      `
      .........................
      .#######################.
      A...........#...........f
      #########################`,
      "Archer",
    );
    expect(named("Archer").outOfSight).toBe(true);
    expect(await table.refusal("@ann /attack target:Archer")).not.toContain("sight");
    const rounds = [];
    for (let round = 0; round < 4; round++) rounds.push(blows(await table.say("@ann /defend")).length);
    // It is 26 squares to the first that sees her: two runs of 12, and then a walk and a shot.
    expect(rounds).toEqual([0, 0, 1, 1]);
  });

  test("loses 10 for each band past the first, and has no shot past 120 feet", async () => {
    const { table } = await fight(`A~${"~".repeat(3)}f${".".repeat(22)}`, "Archer");
    const ranges = [];
    for (const cell of ["G1", "H1", "M1", "N1", "Y1", "Z1"]) {
      await table.say(`/marker move marker:Archer to:${cell}`);
      const [shot] = blows(await table.say("/rule strike attacker:Archer defender:Ann"));
      ranges.push(shot.ladder.range ?? 0);
    }
    expect(ranges.slice(0, 5)).toEqual([0, 10, 10, 20, 20]);
    expect((await table.say("/odds as:Archer target:Ann")).ok).toBe(true);
    await table.say("/map paint at:F1 Y1 terrain:water");
    expect(blows(await table.say("@ann /defend"))).toEqual([]);
  });

  test("gives ground to one who is a walk away, and still shoots", async () => {
    const { table, where } = await fight("A...f.........", "Archer");
    expect(blows(await table.say("@ann /defend"))).toHaveLength(1);
    expect(where("Archer")).toBe("H1");
  });

  test("loses 20 to a corner, and at most 40 to all cover", async () => {
    const { table, at } = await fight(
      `
      A.....~~...
      ......~~..f
      ..#...~~...
      .c....~~...
      T.....~~...`,
      "Archer",
    );
    const coverAt = async (cell: string) => {
      await table.say(`/marker move marker:Ann to:${cell}`, "/marker move marker:Archer to:K4");
      return blows(await table.say("/rule strike attacker:Archer defender:Ann"))[0].ladder.cover ?? 0;
    };
    expect([await coverAt(at.c), await coverAt("A5")]).toEqual([0, 40]);
    await table.say("/marker move marker:Ann to:B4", "/marker move marker:Archer to:K2");
    expect(blows(await table.say("/rule strike attacker:Archer defender:Ann"))[0].ladder.cover).toBe(20);
  });
});

describe("walking", () => {
  const HALL = `
    ....................
    A.................f.
    ....................`;

  test("an attack walks 30 feet and strikes, or runs 60 and does not", async () => {
    const { table, where } = await fight(HALL, "Brute");
    await table.say(
      "/effect apply target:Brute effect:paralysis",
      "/rule set target:Ann stat:capacity value:9000",
    );
    expect(blows(await table.say("@ann /attack"))).toEqual([]);
    expect(where("Ann")).toBe("M2");
    expect(blowsOn(await table.say("@ann /attack"), "Brute")).toHaveLength(1);
    expect(where("Ann")).toBe("R2");
  });

  test("a group that has run strikes no blow until the next round", async () => {
    const { table } = await fight(HALL, "Brute count:3");
    await table.say("/marker move marker:Brute to:L2");
    const [ran, stood] = [await table.say("@ann /defend"), await table.say("@ann /defend")];
    expect([ran.text.includes("Brute runs to B"), blows(ran).length, blows(stood).length]).toEqual([
      true,
      0,
      3,
    ]);
  });

  test("mud halves a walk, and a load shortens it", async () => {
    const { table } = await fight(",,,,,,,,,,,,,,A#f", "Brute");
    await table.say("/rule set target:Ann stat:capacity value:9000", "/marker move marker:Ann to:A1");
    expect(await table.refusal("@ann /marker move N1")).toMatch(/too far: Ann walks 30 ft.*nearest .* is G1/);
    await table.say("/rule set target:Ann stat:capacity value:1");
    // The worst encumbrance is 40, which leaves a run of 36 feet.
    expect(await table.refusal("@ann /marker move N1")).toMatch(/walks 18 ft.*nearest .* is D1/);
  });

  test("a move waits for its round, and goes with the action", async () => {
    const { table, where } = await fight(HALL, "Brute");
    const { private: asked } = await table.say("@ann /marker move C1");
    expect(where("Ann")).toBe("A2");
    await table.press("ann", asked.buttons[0][1]);
    expect([where("Ann"), table.state.encounters.table.round]).toEqual(["C1", 2]);
    await table.say("/undo");
    expect(where("Ann")).toBe("A2");
  });

  test("a move keeps what was declared before it", async () => {
    const { table } = await fight("A.B.........f", "Brute");
    await table.say("@ann /defend repeat:true say:Hold!", "@ann /move to:B1");
    expect(table.state.declarations.c1).toEqual({ action: { kind: "defend" }, stands: true, say: "Hold!" });
  });

  test("the hand offers the moves that lead anywhere, and each plays its round", async () => {
    const { table, where } = await fight("#############\n..A..f.+.....\n#############", "Archer");
    const moves = async () => (await table.say("@ann /play")).private.buttons[0];
    expect((await moves()).map(({ label }) => label)).toEqual(["Close in", "Fall back"]);
    await table.press("ann", (await moves())[1]);
    expect(where("Ann")).toBe("A2");
  });

  test("leaving a melee draws a parting blow, and stepping round the foe does not", async () => {
    const { table } = await fight(HALL, "Brute");
    await table.say("/marker move marker:Ann to:R2");
    const parting = (answer) => blows(answer).filter((blow) => blow.parting).length;
    expect(parting(await table.say("@ann /move to:S1"))).toBe(0);
    expect((await table.say("@ann /marker move N1")).text).toContain("Brute may strike a parting blow");
    expect(parting(await table.say("@ann /pass"))).toBe(1);
  });

  test("a guard must get to its friend's side", async () => {
    const { table, where } = await fight("A...B.............f\n...................", "Archer");
    const near = await table.say("@ann /guard who:Bob", "@bob /pass");
    expect([where("Ann"), blowsOn(near, "Bob")]).toEqual(["D1", []]);
    await table.say("/marker move marker:Bob to:P2");
    const far = await table.say("@ann /guard who:Bob", "@bob /pass");
    expect(far.events.map(({ type }) => type)).not.toContain("guard");
  });

  test("one who flees runs off, and one who is cornered cannot", async () => {
    const { table, named } = await fight("#Af....", "Brute");
    expect((await table.say("@ann /flee")).text).toContain("Ann is cornered");
    await table.say("/marker move marker:Ann to:D1", "@ann /flee");
    expect([table.state.encounters.table.outcome, named("Ann").status]).toEqual(["fled", "standing"]);
  });

  test("a spell walks into sight of its target", async () => {
    const { table, where } = await fight("..B#...\nA.....f", "Brute");
    await table.say("/effect apply target:Brute effect:paralysis", "/marker move marker:Brute to:F1");
    await table.say("/marker move marker:Ann to:G2", "@ann /defend");
    const { events } = await table.say("@bob /cast spell:Bolt target:Brute");
    expect(events.some(({ type }) => type === "ability")).toBe(true);
    expect(where("Bob")).not.toBe("C1");
  });
});

describe("sides that cannot reach each other", () => {
  const RIVER = "A..~~..f";

  test("are told to the GM, and the fight goes on", async () => {
    const { table, deployed } = await fight(RIVER, "Brute");
    expect(deployed.private.text).toContain("cannot reach each other");
    const texts = [];
    for (let round = 0; round < 5; round++) texts.push((await table.say("@ann /attack")).text);
    expect(texts.map((text) => text.includes("cannot reach each other"))).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(table.state.encounters.table.outcome).toBeUndefined();
  });

  test("are not those whom a shot or a door joins", async () => {
    for (const [drawing, foe] of [
      [RIVER, "Archer"],
      ["###\nA+f\n###", "Brute"],
    ])
      expect((await fight(drawing, foe)).deployed.text).not.toContain("cannot reach");
  });
});

test("the forecast is fought on the map", async () => {
  const chance = async (drawing: string) => {
    const { table } = await floorPlan(drawing);
    await table.say(`@ann /character create name:Ann ${FIGHTER}`, "/encounter add monster:orc count:5");
    await table.say("/map deploy binding:true party:B2 foes:E2");
    return (await table.say("/encounter forecast fights:200")).data;
  };
  const [held, open] = [await chance("###...\n#.....\n###..."), await chance("......\n......\n......")];
  expect(held.won).toBeGreaterThan(open.won);
});

test("a map that is too large or too coarse is refused, with the way out", async () => {
  const { table } = await floorPlan("A..f");
  await table.say(...ANN, "/encounter add monster:orc", "/map create name:Vale size:2000 x 1500");
  expect(await table.refusal("/map deploy binding:true map:Vale")).toContain("/map grid spacing:5ft");
  await table.say("/map create name:Plain size:200 x 200 cell:2");
  expect(await table.refusal("/map deploy binding:true map:Plain")).toContain("100 × 100 cells");
});

describe("a monster's own way of moving", () => {
  const defined = (more: string) => `${monster("Beast", "blunt")} more:${more}`;
  async function against(drawing: string, more: string) {
    const plan = await floorPlan(drawing);
    await plan.table.say(...ANN, defined(more), "/encounter add monster:Beast");
    const deployed = await plan.table.say(`/map deploy binding:true party:${plan.at.A} foes:${plan.at.f}`);
    return { ...plan, deployed, round: await plan.table.say("@ann /defend") };
  }

  // Out of reach, it runs twice its pace, at five feet to a cell.
  test.each([
    [10, "E1"],
    [45, "S1"],
  ])("takes it, at a pace of %d ft, to %s", async (pace, cell) => {
    const { where } = await against(`f${".".repeat(22)}A`, `pace ${pace}`);
    expect(where("Beast")).toBe(cell);
  });

  test.each([
    ["flies", "f.~~~.A", 1],
    ["pace 30", "f.~~~.A", 0],
    ["flies", "f..#..A", 0],
  ])("with %s, on %s, lets it strike %d times", async (more, drawing, count) => {
    const { round, deployed } = await against(drawing, more);
    expect(blowsOn(round, "Ann")).toHaveLength(count);
    expect(deployed.text.includes("cannot reach each other")).toBe(count === 0);
  });
});
