import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { FIGHTER, floorPlan } from "../../../support/floor-plan.js";
import { fileOf } from "../../../support/pictures.js";
import { Table } from "../../../support/table.js";

const FOES = [
  "orc count:3",
  "goblin archer",
  "goblin shaman",
  "wolf",
  "hill giant",
  "kobold count:4",
  "hireling side:ally",
];
const ORDERS = [
  ...["/attack", "/attack", "/attack", "/defend", "/guard", "/swap", "/cast spell:Bolt", "/cast spell:Sleep"],
  ...["close", "back", "cover", "door"].map((way) => `/move way:${way}`),
];

test.each([1, 2, 3, 4, 5, 6])(
  "on random ground %i, nobody stands in a wall or on another, or moves past a run",
  async (seed) => {
    const random = seedrandom(`${seed}`);
    const any = (some) => some[Math.floor(random() * some.length)];
    const rows = Array.from({ length: 12 }, () =>
      Array.from({ length: 24 }, () => any("........#,%~")).join(""),
    );
    const { table, where } = await floorPlan(rows.join("\n"), { seed: `${seed}` });
    await table.say(
      `@ann /character create name:Ann ${FIGHTER}`,
      "@bob /character create name:Bob hardiness:20 agility:16 charisma:10 kit:mage",
      ...FOES.filter((_, at) => at === 0 || random() < 0.6).map((foe) => `/encounter add monster:${foe}`),
      "/map deploy binding:true party:B6 foes:W6",
    );
    const squares = () =>
      new Map(
        Object.values(table.state.combatants)
          .filter(({ status }) => status === "standing")
          .map(({ id, name }) => [
            id,
            { x: where(name).charCodeAt(0) - 65, y: Number(where(name).slice(1)) - 1 },
          ]),
      );
    let blows = 0;
    for (let round = 0; round < 15 && !table.state.encounters.table.outcome; round++) {
      await table.say("/encounter hold");
      const before = squares();
      for (const player of ["ann", "bob"])
        await table
          .try(`@${player} ${any(ORDERS)}`)
          .catch(({ name }) => expect(name).not.toMatch(/^(Type|Range)Error/));
      blows += (await table.say("/encounter resolve")).events.filter(({ type }) => type === "blow").length;
      const after = squares();
      expect(new Set([...after.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(after.size);
      for (const [id, { x, y }] of after) {
        expect("#~").not.toContain(rows[y][x]);
        // A swap can add one square to a run, which is twice the pace at five feet to a square.
        const run = (2 * (table.state.combatants[id].monster?.pace ?? 30)) / 5;
        expect(Math.hypot(x - before.get(id).x, y - before.get(id).y)).toBeLessThan(run + 1.5);
      }
    }
    expect(blows).toBeGreaterThan(0);
  },
);

async function begun() {
  const plan = await floorPlan("..#.....\nA.+....f\n..#.....");
  await plan.table.say(`@ann /character create name:Ann ${FIGHTER}`, "/encounter add monster:zombie count:3");
  await plan.table.say("/map deploy binding:true party:A2 foes:H2", "@ann /attack");
  return plan;
}

test("a round is amended with the same moves", async () => {
  const { table } = await begun();
  const [{ positions, boards }] = [table.state];
  await table.say("/rule amend blow:1 outcome:miss");
  expect([table.state.positions, table.state.boards]).toEqual([positions, boards]);
});

test("a campaign's export keeps the fight bound, and the fog as it was", async () => {
  const { table } = await begun();
  const other = new Table();
  other.files.set("all.gz", await fileOf((await table.say("/campaign export")).private));
  await other.say("/campaign import file:all.gz");
  expect([other.state.boards, other.state.encounters.table.binding]).toEqual([
    table.state.boards,
    table.state.encounters.table.binding,
  ]);
});

test("a wall that is painted in mid-fight counts at once, and a deleted map lets the fight go on", async () => {
  const { table, named } = await begun();
  await table.say(
    "/marker move marker:Ann to:B2",
    "/marker move marker:Zombie to:H2",
    "/map paint at:F1 F3 terrain:wall",
  );
  expect(named("Zombie").outOfSight).toBe(true);
  await table.say("/map delete map:Plan");
  expect([table.state.encounters.table.binding, named("Zombie").hidden]).toEqual([undefined, true]);
});

test("an adventure's room deploys on its map, and a stalemate there ends after three rounds", async () => {
  const { table, where } = await floorPlan("...~~...");
  const rooms = [
    { id: "bank", name: "Bank", text: "Reeds.", exits: { east: "ford" } },
    {
      id: "ford",
      name: "Ford",
      text: "A river.",
      foes: [{ monster: "Zombie" }],
      map: { name: "Plan", party: "A1", foes: "H1" },
    },
  ];
  table.files.set("river.json", JSON.stringify({ name: "River", rooms }));
  await table.say(`@ann /character create name:Ann ${FIGHTER}`, "/adventure import file:river.json");
  const entered = await table.say("/adventure start name:River", "@ann /go east");
  expect([where("Ann"), where("Zombie"), entered.public.files[0].alt]).toEqual([
    "A1",
    "H1",
    expect.stringContaining("Zombie: H1"),
  ]);
  await table.say("@ann /attack", "@ann /attack");
  expect(table.state.encounters.table.outcome).toBeUndefined();
  await table.say("@ann /attack");
  expect([table.state.encounters.table.outcome, table.state.expedition.current.fight]).toEqual([
    "ended",
    undefined,
  ]);
});

test("the largest fight that may be bound stays within a command's budget, though its sides are far apart", async () => {
  const row = (y: number) => (y === 40 ? `${"~".repeat(79)}.` : ".".repeat(80));
  const { table } = await floorPlan(Array.from({ length: 80 }, (_, y) => row(y)).join("\n"));
  for (let n = 0; n < 20; n++)
    await table.say(
      `@p${n} /character create name:Hero${n} ${FIGHTER}`,
      `/encounter add monster:${n % 2 ? "orc count:5" : "goblin archer"}`,
    );
  await table.say("/map deploy binding:true party:E36 foes:E46");
  for (const paint of [[], [], ["/map paint at:CB41 terrain:water"], []])
    expect((await table.say("/encounter hold", ...paint, "/encounter resolve")).ok).toBe(true);
});
