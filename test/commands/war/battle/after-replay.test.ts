import { expect, test } from "vitest";
import { hashOf } from "../../../../engine/core/hash.js";
import { watch } from "../../../support/gif.js";
import { fileOf } from "../../../support/pictures.js";
import { ambush, drill } from "./drill.js";

const [RED, BLUE] = [0xff00ff, 0x00ffff];

/** A bare field, and forces in colours that nothing else has. */
const inColours = () => ({
  ...ambush(),
  ...{ markers: [], depots: [], walls: [] },
  forces: [
    { name: "Red", colour: "#ff00ff" },
    { name: "Blue", colour: "#00ffff" },
  ],
});

/** Each force has one unit. Red's walks 60 m east, and never sees Blue's. */
async function stroll(more = {}) {
  const table = await drill({
    ...inColours(),
    units: [
      { name: "Walkers", force: "Red", template: "Pikemen", at: [100, 300] },
      { name: "Lurkers", force: "Blue", template: "Bowmen", at: [900, 100] },
    ],
    ...more,
  });
  await table.say("@ann /order move Walkers to:300,300", "/battle advance 20s", "/battle advance 10s");
  return table;
}

const filmFrom = async (answer) => watch(await fileOf(answer.private));

/** The middle of a colour's dots on the map, which is the top 490 rows, and how many they are. */
function spotOf({ width }, { pixels }, rgb: number) {
  let [x, y, dots] = [0, 0, 0];
  const columns = new Set<number>();
  for (let at = 0; at < width * 490; at++) {
    if (((pixels[4 * at] << 16) | (pixels[4 * at + 1] << 8) | pixels[4 * at + 2]) !== rgb) continue;
    [x, y, dots] = [x + (at % width), y + Math.floor(at / width), dots + 1];
    columns.add(at % width);
  }
  return { x: x / dots, y: y / dots, dots, width: columns.size };
}

test("the replay is a looping GIF in which units stand and move as they did", async () => {
  const answer = await (await stroll({ ruleset: "energion" })).say("/battle replay zoom:1");
  const film = await filmFrom(answer);
  expect(answer.private.files).toMatchObject([
    { name: "ambush-replay.gif", alt: expect.stringContaining("0:00 to 0:30") },
  ]);
  expect(film.loops).toBe(0);
  // Viewers slow down any frame of under 20 ms.
  expect(Math.min(...film.frames.map(({ milliseconds }) => milliseconds))).toBeGreaterThanOrEqual(20);
  expect(film.frames.at(-1).pixels.some((part, at) => at % 4 === 3 && part < 255)).toBe(false);

  const [reds, blues] = [RED, BLUE].map((rgb) => film.frames.map((frame) => spotOf(film, frame, rgb)));
  const dotsToMetre = (blues[0].x - reds[0].x) / 800;
  expect((reds[0].y - blues[0].y) / dotsToMetre).toBeCloseTo(200, -1);
  expect((reds.at(-1).x - reds[0].x) / dotsToMetre).toBeCloseTo(60, -1);
  expect(reds.slice(1).every(({ x }, at) => x > reds[at].x)).toBe(true);
  expect(blues.at(-1)).toEqual(blues[0]);
});

test("a unit in ranks is its block, as wide as its front was at the time", async () => {
  const line = { name: "Walkers", force: "Red", template: "Spearmen", manning: 2500, at: [500, 300] };
  const post = { name: "Lurkers", force: "Blue", template: "Spearmen", at: [900, 100] };
  const table = await drill({ ...inColours(), units: [line, post] });
  await table.say("/battle advance 10s", "@ann /order set Walkers ranks:column", "/battle advance 30s");
  const film = await filmFrom(await table.say("/battle replay zoom:1"));
  const [first, last] = [film.frames[0], film.frames.at(-1)];
  const dotsToMetre = (spotOf(film, first, BLUE).x - spotOf(film, first, RED).x) / 400;
  // Twice the root of 2,500 files in line, and 0.7 times in column, at a metre each.
  expect(spotOf(film, first, RED).width / dotsToMetre).toBeCloseTo(100, -1);
  expect(spotOf(film, last, RED).width / dotsToMetre).toBeCloseTo(35, -1);
});

test("while the battle runs a commander gets their own view alone, and after it anybody gets the truth", async () => {
  const table = await stroll();
  const shows = async (line: string) => {
    const film = await filmFrom(await table.say(`${line} zoom:1 to:4s`));
    return [RED, BLUE].map((rgb) => film.frames.some((frame) => spotOf(film, frame, rgb).dots > 0));
  };
  expect(await shows("@ann /battle replay")).toEqual([true, false]);
  expect(await shows("@bob /battle replay")).toEqual([false, true]);
  expect(await shows("/battle replay as:Blue")).toEqual([false, true]);
  for (const eyes of ["Blue", "GM"])
    expect(await table.refusal(`@ann /battle replay as:${eyes}`)).toContain("nobody else's eyes");
  expect(await table.refusal("@cy /battle replay")).toContain("You have no command");
  for (const who of ["ann", "gm"])
    expect(await table.refusal(`@${who} /battle replay public:true`)).toContain(
      "only when the battle is over",
    );

  await table.say("/battle end");
  expect(await shows("@cy /battle replay")).toEqual([true, true]);
  expect(await shows("@bob /battle replay as:Red")).toEqual([true, false]);
  expect((await table.say("@ann /battle replay public:true to:4s")).public.files).toHaveLength(1);
});

/** All that Red's commander gets of a turn in which their pikes meet the Sentries. */
async function aftermath(scenario, ...bobs: string[]) {
  scenario.markers.push({ name: "Shadow", at: "J1", unit: "Lurkers" });
  scenario.depots.push({ name: "Cache", force: "Blue", at: "Lurkers" });
  const table = await drill(scenario);
  await table.say(
    "/battle advance 10s",
    ...bobs,
    "@ann /order attack Pikes* target:#1",
    "/battle advance 30s",
  );
  const heard = [];
  for (const line of ["/battle summary", "/battle replay"]) {
    const { private: message, data } = await table.say(`@ann ${line}`);
    heard.push({ ...message, data, files: [message.files[0].alt, hashOf(await fileOf(message))] });
  }
  heard.push(await table.refusal("@ann /battle replay at:Lurkers"));
  return heard;
}

test("moving, changing or adding an unseen enemy changes no byte of a force's summary or replay", async () => {
  const changed = ambush();
  Object.assign(changed.units.at(-1), { at: [960, 260], manning: 550, template: "Pikemen", icon: "skull" });
  changed.units.unshift({ name: "Reserve", force: "Blue", template: "Bowmen", at: [850, 30] });
  const plain = await aftermath(ambush());
  const orders = ["@bob /order move Lurkers, Reserve to:J1", "/unit edit Reserve manning:3"];
  expect(await aftermath(changed, ...orders)).toEqual(plain);

  const seen = ambush();
  seen.units.at(-2).at = [420, 330];
  expect((await aftermath(seen))[1].files).not.toEqual(plain[1].files);
}, 60_000);

test("a replay shrinks to fit the file limit, and is refused only if its smallest will not", async () => {
  const table = await stroll();
  const under = (fileLimit?: number) => table.send({ ...table.request("battle replay", {}), fileLimit });
  const full = await fileOf((await under()).private);
  const shrunk = await fileOf((await under(full.length - 1)).private);
  expect(shrunk.length).toBeLessThan(full.length);
  expect(watch(shrunk).width).toBeLessThan(watch(full).width);
  expect(await under(1000)).toMatchObject({
    ok: false,
    text: expect.stringContaining("Even at its smallest"),
  });
});

test("a part of the battle can be asked for, and it tells of its progress", async () => {
  const table = await stroll();
  const told = [];
  const request = table.request("battle replay", { from: "0:20", to: "1h", zoom: "1" });
  const answer = await table.send({ ...request, progress: (text) => told.push(text) });
  expect(answer.data).toMatchObject({ from: 20, to: 30 });
  expect(told.at(-1)).toBe("Drawing the replay: 100%");
  const [late, early] = [
    await filmFrom(answer),
    await filmFrom(await table.say("/battle replay to:20s zoom:1")),
  ];
  expect(spotOf(late, late.frames[0], RED).x).toBeCloseTo(spotOf(early, early.frames.at(-1), RED).x, 0);

  expect(await table.refusal("/battle replay from:30s")).toContain("clock stands at 0:30");
  expect(await table.refusal("/battle replay from:20s to:0:10")).toContain("must stop later");
  expect(await table.refusal("/battle replay from:noon")).toContain("a time on the battle's clock");
  expect(await (await drill()).refusal("/battle replay")).toContain("No turn has been fought yet");
});

test("every button under a replay works", async () => {
  const table = await stroll();
  const { private: message } = await table.say("/battle end", "@ann /battle replay to:2s at:Walkers");
  const pressed = [];
  for (const button of message.buttons.flat()) {
    const answer = await table.press("ann", button);
    pressed.push([button.label, answer.text.split(" · ")[1], answer.public !== undefined]);
  }
  expect(pressed).toEqual([
    ["As Red", "as Red knew it", false],
    ["As Blue", "as Blue knew it", false],
    ["Whole map", "the whole field", false],
    ["Show the table", "the whole field", true],
  ]);
});
