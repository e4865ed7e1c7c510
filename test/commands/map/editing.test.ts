import { describe, expect, test } from "vitest";
import { customId } from "../../../bot/discord/render/custom-id.js";
import { pictureFile } from "../../support/pictures.js";
import { Table } from "../../support/table.js";

async function meadow(...lines: string[]) {
  const table = new Table();
  await table.say("/map create name:Meadow size:200 x 100 pixels:200 x 100 cell:20", ...lines);
  return table;
}
const data = async (table: Table, line: string) => (await table.say(line)).data;
const terrainAt = async (table: Table, place: string) => (await data(table, `/map at ${place}`)).terrain;

describe("painting", () => {
  test("takes whole cells, lengths in any unit, and patterns", async () => {
    const table = await meadow(
      "/map paint at:B2 C3 terrain:sand",
      "/map paint at:150,50 radius:50ft terrain:water",
      "/terrain pattern name:Half rows:forest, earth / earth, forest",
      "/map paint at:A5 terrain:half",
    );
    const found = [];
    for (const place of ["20.5,20.5", "59.5,59.5", "60.5,59.5", "164.5,50", "166,50"])
      found.push(await terrainAt(table, place));
    expect(found).toEqual(["Sand", "Sand", "Grass", "Water", "Grass"]);
    expect((await data(table, "/map at px 10,90")).cover).toBeCloseTo((35 * 5) / 9);
  });

  test("a backdrop's unpainted ground follows the default terrain", async () => {
    const table = await meadow("/map paint at:A1 terrain:sand", "/map edit terrain:snow");
    expect([await terrainAt(table, "A1"), await terrainAt(table, "C3")]).toEqual(["Sand", "Snow"]);
  });

  test("is refused where it makes no sense", async () => {
    const table = await meadow();
    expect(await table.refusal("/map paint at:A1 Z9 terrain:sand")).toContain("“Z9” is off the map");
    expect(await table.refusal("/map paint at:A1")).toContain("Say what to paint");
    expect(await table.refusal("/map paint at:A1 shape:line width:3 terrain:sand")).toContain(
      "A line needs from 2",
    );
    expect(await table.refusal("/map paint at:A1 radius:wide terrain:sand")).toContain(
      "radius must be a length",
    );
    expect(await table.refusal("@player /map paint at:A1 terrain:sand")).toContain("Only the GM");
  });

  test("of two strokes at once, one is refused and none is lost unseen", async () => {
    const table = await meadow();
    const answers = await Promise.all(
      ["A1", "B1"].map((cell) => table.try(`/map paint at:${cell} terrain:sand`)),
    );
    const found = [await terrainAt(table, "A1"), await terrainAt(table, "B1")];
    expect(found).toEqual(answers.map(({ ok }) => (ok ? "Sand" : "Grass")));
    expect(found).toContain("Sand");
  });
});

test("every edit can be undone and redone", async () => {
  const table = await meadow("/marker add name:Oak at:B2");
  const maps = () => {
    const { maps, atlas, markers, chains, items, displays } = table.state;
    return JSON.parse(JSON.stringify({ maps, atlas, markers, chains, items, displays }));
  };
  for (const line of [
    "/map paint at:C3 radius:20 terrain:woods rise:5",
    "/map edit across:1km plane:2",
    "/map grid name:Fine spacing:5",
    "/marker move marker:Oak to:C1",
    "/chain add name:Path through:A1 B2",
    "/item add name:Acorn",
    "/map use Meadow",
    "/map copy name:Twin",
    "/map delete map:Meadow contents:true",
  ]) {
    const before = maps();
    await table.say(line);
    const after = maps();
    expect(after, line).not.toEqual(before);
    await table.say("/undo");
    expect(maps(), line).toEqual(before);
    await table.say("/redo");
    expect(maps(), line).toEqual(after);
  }
});

test("a marker from another channel stands in the way of undoing its map, but not a stroke of paint", async () => {
  const table = await meadow(
    "/map paint at:A1 terrain:sand",
    "@gm #table/side /marker add name:Oak at:B2",
    "/undo",
  );
  expect(await terrainAt(table, "A1")).toBe("Grass");
  expect(await table.refusal("/undo")).toContain("marker add");
});

test("what is still in use is not deleted, and its users are named", async () => {
  const table = await meadow(
    "/terrain set name:Bamboo like:woods",
    "/map paint at:A1 terrain:bamboo",
    "/marker icon name:peak path:M12 2L22 22H2Z",
    "/item add name:Acorn",
    "/marker add name:Oak at:B2 icon:peak item:acorn",
  );
  expect(await table.refusal("/library remove name:Bamboo")).toContain("the map Meadow");
  expect(await table.refusal("/library remove name:peak")).toContain("the marker Oak");
  expect(await table.refusal("/item remove Acorn")).toContain("carried by Oak");
  expect(await table.refusal("/map delete map:Meadow")).toContain("Oak");
});

test("a changed terrain changes the ground", async () => {
  const table = await meadow("/map paint at:C1 D5 terrain:woods");
  const chance = async () => (await data(table, "/map sight from:A3 to:F3")).chance;
  expect(await chance()).toBeCloseTo(1 - (10 * 40) / 1000, 1);
  await table.say("/terrain set name:woods margin:3ft");
  expect(await chance()).toBe(1);
});

test("a marker carries its load along, and an item is found by label or number", async () => {
  const table = await meadow(
    "/item add name:Acorn number:12 note:Gilded",
    "/marker add name:Cart at:A1 item:12 unit:Carters objective:Gold depot:Hay",
  );
  const { text } = await table.say(
    "/item edit item:acorn name:Nut",
    "/marker move marker:cart to:40 east",
    "@player /marker show cart",
  );
  expect(text).toMatch(/Cart is at C1[\s\S]*Carters[\s\S]*Gold[\s\S]*Hay[\s\S]*Nut \(#12\): Gilded/);
  expect(await table.refusal("/item add name:Bolt number:12")).toContain("Nut is already item #12");
});

test("a new scale keeps markers on their spots of the picture, and a new grid renames the cells", async () => {
  const table = await meadow(
    "/marker add name:Oak at:50,30",
    "/map edit across:2km",
    "/map grid spacing:100 x 300 start:0,0",
  );
  expect((await table.say("/marker show oak")).text).toMatch(/at F2[\s\S]*500, 300 m/);
});

test("maps that share a reference point share their coordinates", async () => {
  const table = await meadow(
    "/marker add name:Oak at:100,50",
    "/map create name:East size:200 x 100",
    "/marker add name:Elm at:100,50",
  );
  expect(await table.refusal("/map distance from:Elm to:Oak")).toContain("no marker called");
  await table.say("/map edit reference:Meadow origin:200,0,7 anchor:60N 10E up 100");
  expect(await data(table, "/map distance from:Elm to:Oak")).toMatchObject({ metres: 200, bearing: 270 });
  expect((await data(table, "/map info map:Meadow")).anchor).toEqual({
    latitude: 60,
    longitude: 10,
    altitude: 100,
  });
  expect((await table.say("/map at Elm")).text).toContain("107 m above the sea");
});

test("buttons pan and zoom in place, and fit their ids", async () => {
  const table = await meadow(`/map edit name:${"Long ".repeat(12)}`);
  let answer = await table.say("/map show style:terrain grid:false public:true");
  const press = async (label: string) => {
    const buttons = answer.public.buttons.flat();
    for (const button of buttons) expect(customId(0, button)).toContain("map show");
    answer = await table.press(
      "player",
      buttons.find((button) => button.label === label),
    );
    expect(answer.public.replaces).toBe(true);
    return answer.public.files[0].job.input.window;
  };
  expect(await press("Zoom in")).toEqual({ left: 50, top: 0, width: 100, height: 100 });
  expect(await press("▶")).toEqual({ left: 100, top: 0, width: 100, height: 100 });
  expect(answer.public.buttons[0].map(({ label }) => label)).toEqual(["◀"]);
  expect(await press("Zoom in")).toEqual({ left: 125, top: 25, width: 50, height: 50 });
  expect(await press("▲")).toEqual({ left: 125, top: 0, width: 50, height: 50 });
  await table.say("/map delete map:long");
  expect((await table.press("player", answer.public.buttons[0][0])).text).toContain("no longer there");
});

describe("reprojection", () => {
  const KINDS = {
    tactical: "kind:tactical at:0N 30E size:3000km pixels:90",
    square: "kind:square bounds:20S 10E; 20N 50E pixels:90",
    "orange-peel": "kind:orange-peel pixels:360x180",
  };
  // Four quarters, which meet on the equator at 30° east.
  const QUARTERS = { "5N 25E": "Forest", "5N 35E": "Sand", "5S 25E": "Water", "5S 35E": "Snow" };

  test.each(Object.keys(KINDS))(
    "from %s into each kind keeps ground, heights and markers in their places",
    async (from) => {
      const table = new Table();
      table.files.set(
        "w.png",
        await pictureFile(
          180,
          90,
          (x, y) => [0x2c6e3c, 0xf0de9c, 0x5b9fd8, 0xfafafa][Number(x >= 105) + 2 * Number(y >= 45)],
        ),
      );
      table.files.set("h.png", await pictureFile(180, 90, (_, y) => (y < 45 ? 0xffffff : 0)));
      await table.say(
        "/map import file:w.png kind:square heights:h.png terrain:water",
        "/marker add name:Port at:3N 33E",
        "/marker add name:Far at:60N 100W",
      );
      await table.say(`/map reproject name:From ${KINDS[from]}`);
      for (const [to, options] of Object.entries(KINDS)) {
        await table.say(`/map reproject name:${to} map:From ${options}`);
        for (const [place, terrain] of Object.entries(QUARTERS)) {
          expect(await data(table, `/map at ${place}`), `${to} ${place}`).toMatchObject({
            terrain,
            altitude: place.includes("N") ? 100 : 0,
          });
        }
        expect(await data(table, "/map at Port")).toMatchObject({
          latitude: expect.closeTo(3, 5),
          longitude: expect.closeTo(33, 5),
        });
        expect((await data(table, "/marker list")).markers).toHaveLength(
          from === to && to === "orange-peel" ? 2 : 1,
        );
        const used = (await data(table, "/map legend")).legend.map(({ terrain }) => terrain);
        expect(new Set(used)).toEqual(new Set(Object.values(QUARTERS)));
      }
    },
  );

  test("through an orange peel and back leaves no seam", async () => {
    const table = new Table();
    table.files.set("sea.png", await pictureFile(8, 4, () => 0x5b9fd8));
    await table.say(
      "/map import file:sea.png kind:square terrain:lava",
      "/map reproject name:Peel kind:orange-peel pixels:130x70",
    );
    await table.say("/map reproject name:Back kind:square pixels:400x200");
    expect((await data(table, "/map legend")).legend).toMatchObject([{ terrain: "Water", share: 1 }]);
  });

  test("is refused where the maps do not meet, and sight is refused on the globe", async () => {
    const table = await meadow();
    expect(
      await table.refusal("/map reproject name:Far kind:square bounds:50N 10E; 40N 20E pixels:20"),
    ).toContain("No pixel");
    await table.say("/map create name:World kind:square pixels:36x18");
    expect(await table.refusal("/map reproject name:Cut kind:tactical")).toContain("Say with at");
    expect(await table.refusal("/map sight from:0N 0E to:1N 1E")).toContain("tactical maps");
  });
});
