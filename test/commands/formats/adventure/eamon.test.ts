import { describe, expect, test } from "vitest";
import { readLibrary } from "../../../../commands/formats/library/read.js";
import { thingsOf } from "../../../../engine/adventure/adventure.js";
import { readAdventure } from "../../../support/dungeons.js";
import { Explorer, partyOf } from "../../../support/explorer.js";

const row = (model: string, fields: object, pk = 0) => ({ model: `adventure.${model}`, pk, fields });
/** A room's key is not its number. */
const room = (id: number, more = {}) =>
  row(
    "room",
    { room_id: id, name: `You are in a cave ${id}. (N/S)`, description: "Rock.", ...more },
    100 + id,
  );
const exit = (from: number, direction: string, to: number, more = {}) =>
  row("roomexit", { room_from: 100 + from, direction, room_to: to, ...more });
const artifact = (id: number, name: string, type: number, more = {}) =>
  row("artifact", { artifact_id: id, name, type, weight: 1, room_id: 1, ...more });
const monster = (id: number, name: string, more = {}) =>
  row("monster", { monster_id: id, name, hardiness: 1, agility: 1, friendliness: "hostile", ...more });
const effect = (id: number, text: string, more = {}) => row("effect", { effect_id: id, text, ...more });
const cave = (...rows: object[]) => [
  row("adventure", { name: "Cave" }),
  room(1),
  exit(1, "u", -999),
  ...rows,
];

async function playing(...rows: object[]) {
  const table = await partyOf(["fighter"]);
  table.files.set("cave.json", JSON.stringify(cave(...rows)));
  await table.say("@p0 /adventure import file:cave.json", "@p0 /adventure start name:Cave");
  return (line: string) => table.try(`@p0 ${line}`);
}

describe("artifacts", () => {
  test.each([
    [0, { value: 30 }, { gold: 30 }],
    [1, { value: 30 }, { value: 30 }],
    [1, { weight: 999, embedded: true }, { scenery: true }],
    [1, { embedded: true, synonyms: "gem, stone" }, { hidden: true, aliases: ["gem", "stone"] }],
    [2, { weapon_type: 5, dice: 1, sides: 8 }, { gear: "it" }],
    [3, { weapon_type: 1, dice: 2, sides: 8 }, { gear: "it" }],
    [4, { key_id: 0, hardiness: 12 }, { shut: true, force: 12 }],
    [4, { key_id: -1, is_open: false }, { shut: true, sealed: true }],
    [5, { quantity: 25 }, { light: 25 }],
    [5, { quantity: -1 }, { light: true }],
    [6, { quantity: 3, dice: 1, sides: 6 }, { food: "1d6", doses: 3 }],
    [9, { quantity: 1, dice: -2, sides: 4 }, { food: "-2d4", doses: 1 }],
    [7, { effect_id: 1, num_effects: 2 }, { writing: "One. More.\n\nTwo." }],
    [7, { description: "Keep out." }, { writing: "Keep out." }],
    [11, { armor_type: 0, armor_class: 3 }, { gear: "it" }],
    [13, { weight: -999 }, { fixed: true }],
    [15, { value: 4 }, { value: 4 }],
  ])("type %i with %j", async (type, fields, thing) => {
    const effects = [
      effect(1, "One.", { next_inline: 3 }),
      effect(2, "Two.", { next: 2 }),
      effect(3, "More."),
    ];
    const { adventure } = await readAdventure(cave(artifact(1, "it", type, fields), ...effects));
    expect(adventure.rooms[0].things).toMatchObject([thing]);
  });

  test("a disguised monster springs, and one in a container comes out", async () => {
    const mimic = await playing(
      artifact(1, "chest", 12, { monster_id: 1, effect_id: 1 }),
      monster(1, "Mimic"),
      effect(1, "Teeth!"),
    );
    expect(await mimic("/do take chest")).toMatchObject({
      text: /Teeth!.*Mimic/s,
      data: { fight: true, things: [] },
    });
    const boxed = await playing(artifact(1, "box", 4), monster(1, "Asp", { container_id: 1 }));
    expect((await boxed("/do open box")).data.fight).toBe(true);
  });

  test("a bound monster is freed with its key, once its guard is gone", async () => {
    const bound = [
      artifact(1, "captive", 10, { monster_id: 1, key_id: 2, guard_id: 2 }),
      artifact(2, "key", 1),
      monster(1, "Ann", { friendliness: "friend" }),
    ];
    const guarded = await playing(...bound, monster(2, "Warder", { friendliness: "neutral", room_id: 1 }));
    expect((await guarded("/do free captive")).text).toContain("Warder");
    const play = await playing(...bound);
    expect((await play("/do free captive")).text).not.toContain("Ann");
    await play("/do take key");
    expect((await play("/do free captive")).text).toContain("Ann");
  });

  test("a monster's weapon is found once, and containers in a ring are left offstage", async () => {
    const { adventure, skipped } = await readAdventure(
      cave(
        monster(1, "Thug", { room_id: 1, weapon_id: 1 }),
        artifact(1, "cosh", 2, { room_id: null, monster_id: 1, weapon_type: 3 }),
        artifact(2, "bag", 4, { room_id: null, container_id: 3 }),
        artifact(3, "sack", 4, { room_id: null, container_id: 2 }),
      ),
    );
    expect(adventure.rooms[0].foes).toMatchObject([{ monster: "Thug", carries: [{ gear: "cosh" }] }]);
    expect(adventure.library.find(({ name }) => name === "Thug").loot).toEqual([]);
    expect([...thingsOf(adventure)]).toHaveLength(3);
    expect(skipped.join()).toContain("bag, sack");
  });
});

describe("exits", () => {
  test("linked doors open together, and a hidden one is found by name", async () => {
    const door = (id: number, name: string, more: object) =>
      artifact(id, name, 8, { room_id: id, linked_door_id: 3 - id, key_id: 0, ...more });
    const play = await playing(
      room(2),
      exit(1, "n", 2, { door_id: 1, effect_id: 1 }),
      exit(2, "s", 1, { door_id: 2 }),
      door(1, "panel", { hidden: true, embedded: true }),
      door(2, "hatch", {}),
      effect(1, "You stoop."),
    );
    expect((await play("/look")).data.exits).toEqual(["up"]);
    await play("/look at:panel");
    expect(await play("/go n")).toMatchObject({
      text: /You stoop/,
      data: { room: { id: "2", name: "Cave 2" } },
    });
    expect((await play("/go s")).text).not.toContain("opens");
  });

  test("dead ends are barred and reported, and so are the rooms that only code could reach", async () => {
    const { adventure, skipped } = await readAdventure(
      cave(
        ...[2, 3, 4].map((id) => room(id)),
        exit(1, "n", 77),
        exit(1, "e", -5),
        exit(1, "w", 0, { effect_id: 1 }),
        exit(1, "s", 2, { door_id: 1 }),
        exit(1, "d", -998),
        exit(1, "ne", 3, { door_id: 2 }),
        exit(3, "sw", 1),
        artifact(1, "gate", 8, { key_id: 3 }),
        artifact(2, "boards", 8, { key_id: 0, hardiness: 5 }),
        artifact(3, "key", 1, { room_id: 2 }),
        effect(1, "Too steep."),
      ),
    );
    expect(adventure.rooms).toHaveLength(4);
    expect(adventure.rooms[0].exits).toMatchObject({
      north: { to: undefined },
      west: { text: "Too steep." },
      down: { to: "out" },
    });
    expect(skipped).toEqual([
      "Rooms that only the original's code could reach (2): 2, 4",
      "Dead ends, which are barred (2): north from room 1 (to 77), east from room 1 (to -5)",
    ]);
  });

  test("a party can leave by a pit that it cannot climb, in a file with no way out", async () => {
    const table = await partyOf(["fighter"]);
    table.files.set(
      "pit.json",
      JSON.stringify([
        row("adventure", { name: "Pit" }),
        room(1),
        room(2),
        room(3),
        exit(1, "d", 2),
        exit(2, "e", 3),
        exit(3, "w", 2),
      ]),
    );
    const { data } = await table.say("@p0 /adventure import file:pit.json");
    expect(data.skipped).toEqual([expect.stringMatching(/given a way out.*: 1, 3$/)]);
    expect(await new Explorer(table).play("/adventure start name:Pit")).toBe("left");
  });
});

test("a field that is no number is named, and a file with no rooms is sent to the library", async () => {
  await expect(readAdventure(cave(artifact(7, "cup", 1, { value: "lots" })))).rejects.toThrow(
    /artifact 7, value/,
  );
  await expect(readAdventure([monster(1, "Rat")])).rejects.toThrow("/library import");
});

test("an unknown friendliness, and a room numbered below 1, are reported", async () => {
  const { skipped } = await readAdventure(
    cave(room(-1), monster(1, "Elf", { room_id: 1, friendliness: "wary" })),
  );
  expect(skipped).toEqual([
    expect.stringContaining("no number of their own"),
    expect.stringContaining("Elf: Eamon has no friendliness “wary”"),
  ]);
});

test.each([
  [monster(1, "Elf", { friendliness: "wary" }), "no friendliness “wary”"],
  [monster(1, "Elf", { friendliness: true }), "no friendliness “true”"],
  [monster(1, "Elf", { combat_code: 7 }), "no combat_code 7"],
  [monster(1, "Elf", { hardiness: -12 }), "hp −12 is held to 1"],
  [artifact(1, "orb", 40), "no type 40"],
  [artifact(1, "flail", 2, { weapon_type: 9 }), "no weapon_type 9"],
  [artifact(1, "hat", 11, { armor_type: 8 }), "no armor_type 8"],
])("both importers tell of a value that they had to guess at or change: %#", async (odd, told) => {
  expect((await readAdventure(cave(odd))).skipped.join()).toContain(told);
  expect((await readLibrary({ bytes: Buffer.from(JSON.stringify(cave(odd))) })).changed.join()).toContain(
    told,
  );
});

test("a yes or no is read in any spelling, and anything else is named", async () => {
  expect((await readAdventure(cave(room(2, { is_dark: "t" })))).adventure.rooms[1].dark).toBe(true);
  await expect(readAdventure(cave(room(2, { is_dark: "dim" })))).rejects.toThrow(/room 2, is_dark/);
});

test("a file of several adventures is refused", async () => {
  await expect(readAdventure([...cave(), ...cave()])).rejects.toThrow("holds 2 adventures");
});

test("an empty container takes things", async () => {
  const play = await playing(artifact(1, "urn", 4, { is_open: true }), artifact(2, "pebble", 1));
  await play("/do take pebble");
  expect((await play("/do put pebble in urn")).text).toContain("puts the pebble in the urn");
});
