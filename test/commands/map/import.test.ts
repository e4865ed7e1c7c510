import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sheet, stroke } from "../../../bot/pictures/canvas.js";
import { decodePicture } from "../../../bot/pictures/decode.js";
import { fileOf, pictureFile, png } from "../../support/pictures.js";
import { Table } from "../../support/table.js";

const SAMPLES = "../shared/samples/maps";
const [GREEN, BLUE, DARK] = [0xa0d080, 0x5098e0, 0x287038];
const island = (x: number, y: number) => (Math.hypot(x - 40, y - 30) > 24 ? BLUE : x < 40 ? DARK : GREEN);

async function tableWith(files: Record<string, Uint8Array | string | Promise<Uint8Array>>) {
  const table = new Table();
  for (const [name, bytes] of Object.entries(files)) table.files.set(name, await bytes);
  return table;
}
const at = async (table: Table, place: string) => (await table.say(`/map at ${place}`)).data;
const legend = async (table: Table) => (await table.say("/map legend")).data.legend;

describe("a picture", () => {
  const bands = () => pictureFile(10, 4, (x) => (x < 2 ? DARK : x < 7 ? BLUE : GREEN));

  test("of dark shades is read by their hues: navy is water, and only charcoal is wall", async () => {
    const shades = pictureFile(6, 4, (x) => (x < 3 ? 0x001850 : x < 5 ? 0x003300 : 0x242424));
    const table = await tableWith({ "night.png": shades });
    await table.say("/map import file:night.png");
    expect((await legend(table)).map(({ terrain }) => terrain)).toEqual(["Deep water", "Jungle", "Wall"]);
  });

  test("gives its own colours, commonest first, each tied to the nearest terrain", async () => {
    const table = await tableWith({ "old_road.png": bands() });
    const { data, text } = await table.say("/map import file:old_road.png");
    const colours = [
      { rgb: "#5098e0", pixels: 20 },
      { rgb: "#a0d080", pixels: 12 },
      { rgb: "#287038", pixels: 8 },
    ];
    expect(data).toEqual({ width: 10, height: 4, colours });
    expect(text).toMatch(/old road[\s\S]*Water 50%[\s\S]*Grass 30%[\s\S]*Forest 20%/);
  });

  test("is corrected by two picks, by a colour, or by the terrain that it had", async () => {
    const table = await tableWith({ "a.png": bands() });
    const { picker } = (await table.say("/map import file:a.png")).private;
    const asked = await table.press("gm", picker, picker.choices[0].value);
    expect((await table.press("gm", asked.private.picker, "Lava")).private.replaces).toBe(true);
    await table.say("/map tie colour:#207030 terrain:pines", "/map tie colour:grass terrain:sand");
    expect((await legend(table)).map(({ terrain }) => terrain)).toEqual(["Lava", "Sand", "Pines"]);
    await table.say("/map tie colour:3 terrain:none");
    expect(await legend(table)).toHaveLength(2);
    expect(await table.refusal("/map tie colour:4 terrain:sand")).toContain("no colour “4”");
  });

  test.each(["jpeg", "webp"])(
    "loses the noise and soft edges of a %s to the colours that it means",
    async (format) => {
      const table = await tableWith({ a: pictureFile(80, 60, island, format, 60) });
      expect((await table.say("/map import file:a")).data.colours).toHaveLength(256);
      const rows = await legend(table);
      expect(rows.map(({ terrain }) => terrain).sort()).toEqual(["Forest", "Grass", "Water"]);
      expect(rows[0].share).toBeCloseTo(1 - (Math.PI * 24 ** 2) / (80 * 60), 1);
    },
  );

  test("keeps a thin road among its soft edges", async () => {
    const { pen, canvas } = sheet(300, 200, "#a0d080");
    pen.arc(80, 100, 60, 0, 7);
    pen.fillStyle = "#287038";
    pen.fill();
    pen.beginPath();
    pen.arc(0, 0, 230, 0, 7);
    stroke(pen, "#9a5f32", 2.5);
    const table = await tableWith({ a: canvas.encode("png") });
    await table.say("/map import file:a");
    expect((await legend(table)).map(({ number, rgb }) => `${number} ${rgb}`)).toEqual([
      "1 #a0d080",
      "2 #287038",
      "3 #9a5f32",
    ]);
  });

  test("takes altitudes from a grey picture of 16 bits, in place of the terrains'", async () => {
    const table = await tableWith({
      "a.png": pictureFile(3, 1, () => 0xb9ab6a),
      "h.png": png(3, 1, 16, 0, [[0, 0, 0, 1, 255, 255]]),
    });
    await table.say("/map import file:a.png terrain:hills heights:h.png low:-35 high:65500");
    for (const [x, altitude] of [-35, -34, 65_500].entries())
      expect((await at(table, `px ${x},0`)).altitude).toBeCloseTo(altitude, 1);
    await table.say("/map heights remove:true");
    expect((await at(table, "px 1,0")).altitude).toBe(30);
  });

  test("can be hidden from players under art", async () => {
    const table = await tableWith({ "a.png": bands(), "art.png": pictureFile(4, 4, () => 0xff00ff) });
    await table.say("/map import file:a.png art:art.png");
    const isArt = async (line: string) => {
      const { rgb, width } = await decodePicture(
        await fileOf((await table.say(`${line} grid:false`)).private),
      );
      return rgb[300 * width + 600] >> 16 > 240;
    };
    expect([
      await isArt("@player /map show style:terrain"),
      await isArt("/map show"),
      await isArt("/map show style:terrain"),
    ]).toEqual([true, true, false]);
  });

  test("that cannot be used is refused, and leaves nothing behind", async () => {
    const table = await tableWith({
      "a.png": bands(),
      "cut.png": (await bands()).subarray(0, 60),
      "notes.txt": "Here be dragons",
      "x.json": "{}",
    });
    expect(await table.refusal("/map import file:cut.png")).toContain("cut short");
    expect(await table.refusal("/map import file:notes.txt")).toContain("no picture");
    expect(await table.refusal("/map import file:x.json")).toContain("neither a map");
    expect(await table.refusal("/map import file:a.png heights:cut.png")).toContain("cut short");
    expect(await table.refusal("/map import file:a.png art:notes.txt")).toContain("no picture");
    expect(await table.refusal("/map import file:a.png kind:square scale:5")).toContain(
      "Only a tactical map",
    );
    await table.say("/map import file:a.png name:Vale");
    expect(await table.refusal("/map import file:a.png name:vale")).toContain("already a map");
  });
});

test("the manual's sketch is read as it stands, fence and all", async () => {
  const [sketch] = /```json[^`]*```/.exec(readFileSync("docs/gms/maps.md", "utf8"));
  const table = await tableWith({ "ford.txt": sketch });
  await table.say("/map import file:ford.txt");
  expect((await at(table, "120,100")).altitude).toBeCloseTo(15, 1);
  expect([(await at(table, "320,200")).terrain, (await at(table, "400,300")).terrain]).toEqual([
    "Water",
    "Field",
  ]);
});

describe.skipIf(!existsSync(SAMPLES))("maps from elsewhere", () => {
  const imported = async (name: string) => {
    const table = await tableWith({ [name]: readFileSync(`${SAMPLES}/${name}`) });
    return { table, ...(await table.say(`/map import file:${name}`)) };
  };

  test("Europe has seven greys, which the colours in its JSON can tie", async () => {
    const { table, data } = await imported("warfront-Europe.png");
    expect([data.width, data.height, data.colours.length]).toEqual([1280, 1280, 7]);
    expect(data.colours.reduce((sum, { pixels }) => sum + pixels, 0)).toBe(1280 ** 2);
    const { tiles } = JSON.parse(readFileSync(`${SAMPLES}/warfront-Europe.json`, "utf8"));
    for (const { color, colorBase } of tiles)
      await table.say(`/map tie colour:${color} terrain:${colorBase}`);
    const meanings = (await legend(table)).sort((a, b) => a.rgb.localeCompare(b.rgb));
    expect(meanings.map(({ terrain }) => terrain.toLowerCase())).toEqual(
      tiles.map(({ colorBase }) => colorBase),
    );
  });

  test.each([
    ["openhv-twin-lakes.png", 178],
    ["openhv-dark-waters.png", 235],
  ])("%s is %d pixels square", async (name, side) => {
    expect((await imported(name)).data).toMatchObject({ width: side, height: side });
  });

  test("the shaded world's 30,000 colours come down to a short legend, in which the sea is water", async () => {
    const { table, data, text } = await imported("natural-earth-1.png");
    expect([data.width, data.height, data.colours.length]).toEqual([720, 360, 256]);
    expect(text).toMatch(/in 3\d,\d{3} colours/);
    expect((await legend(table)).length).toBeLessThan(20);
    await table.say("/map edit kind:square");
    expect((await at(table, "0N 150W")).terrain).toMatch(/water/i);
    expect((await at(table, "23N 10E")).terrain).not.toMatch(/water/i);
  });
});

describe("a map file", () => {
  async function exported() {
    const table = await tableWith({ "a.png": pictureFile(80, 60, island) });
    const answer = await table.say(
      "/map measure name:cubit length:18in",
      "/terrain set name:Bamboo like:woods density:70",
      "/map import file:a.png name:Isle measure:cubit scale:10 heights:a.png art:a.png",
      "/map paint at:C3 terrain:bamboo",
      "/map grid name:Tens spacing:10 colour:inverted on:false",
      "/marker icon name:face file:a.png",
      "/item add name:Key number:7 note:Cold iron",
      "/marker add name:Well at:C3 icon:face item:7 depot:Stores seen-by:gm height:3 plane:2",
      "/chain add name:Path through:A1 C3 closed:true",
      "/map export",
    );
    return { table, file: await fileOf(answer.private) };
  }

  test("carries a map to another campaign with all that is on it, and comes out the same again", async () => {
    const { table, file } = await exported();
    const other = await tableWith({ "isle.json": file });
    await other.say("/map import file:isle.json");
    for (const line of ["/map info", "/marker show well", "/chain show path", "/map at C3"]) {
      expect((await other.say(line)).text).toBe((await table.say(line)).text);
    }
    expect(`${await fileOf((await other.say("/map export")).private)}`).toBe(`${file}`);
    expect(await other.refusal("@player /map export")).toContain("Only the GM");
  });

  test("leaves a campaign's own terrain as it was, and says so", async () => {
    const other = await tableWith({ "isle.json": (await exported()).file });
    const { text } = await other.say("/terrain set name:Bamboo colour:green", "/map import file:isle.json");
    expect(text).toContain("Bamboo differed");
    expect((await at(other, "C3")).density).toBe(1);
  });

  test("that has been spoilt is refused, with the fault", async () => {
    const { table, file } = await exported();
    const spoilt = (change) => {
      const json = JSON.parse(`${file}`);
      change(json);
      table.files.set("bad.json", JSON.stringify(json));
      return table.refusal("/map import file:bad.json");
    };
    expect(await spoilt((json) => (json.version = 2))).toContain("newer");
    expect(await spoilt((json) => (json.map.width = 81))).toContain("do not fit its size");
    expect(await spoilt((json) => (json.map.scale.x = 0))).toContain("map.scale.x");
    expect(await spoilt((json) => json.map.inks.pop())).toContain("legend does not have");
    expect(await spoilt((json) => (json.map.defaultTerrain = "Cheese"))).toContain("Cheese");
    expect(await spoilt((json) => json.markers.push(json.markers[0]))).toContain("two markers");
    expect(await spoilt((json) => (json.art = "AAAA"))).toContain("no picture");
  });

  test("as a PNG is read back as the same terrains", async () => {
    const { table } = await exported();
    const shares = async () =>
      Object.fromEntries((await legend(table)).map(({ terrain, share }) => [terrain, share]));
    await table.say("/terrain set name:Bamboo colour:#9acd32");
    const before = await shares();
    table.files.set("isle.png", await fileOf((await table.say("/map export format:png")).private));
    await table.say("/map import file:isle.png");
    expect(await shares()).toEqual(before);
  });

  test("travels inside a campaign's export too", async () => {
    const { table } = await exported();
    const other = await tableWith({ "all.zip": fileOf((await table.say("/campaign export")).private) });
    await other.say("/campaign import file:all.zip");
    expect(await at(other, "well")).toEqual(await at(table, "well"));
  });
});
