import { expect, test } from "vitest";
import { readAdventure } from "../../../support/dungeons.js";

const door = (x: number, y: number, east: number, south: number, type: number) => ({
  x,
  y,
  dir: { x: east, y: south },
  type,
});
const doors = [
  door(0, 0, 0, 1, 3),
  door(2, 2, 1, 0, 6),
  door(0, 4, 0, 1, 1),
  door(0, 7, 0, 1, 0),
  door(1, 8, 1, 0, 5),
  door(-1, 8, -1, 0, 4),
];
/** A hall with a secret room east of it, and a passage south to a junction with a room on each side. */
const FILE = {
  title: "Tomb of the Tin King",
  story: "The king is dead. Lately a huge toad has made its lair here.",
  rects: [
    { x: -1, y: 1, w: 3, h: 3 },
    { x: 3, y: 1, w: 3, h: 3, rotunda: true },
    { x: 0, y: 5, w: 1, h: 2 },
    { x: 0, y: 8, w: 1, h: 1 },
    { x: 2, y: 6, w: 5, h: 5, ending: true },
    { x: -4, y: 7, w: 3, h: 4 },
    ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 })),
  ],
  doors,
  notes: [
    { text: "A chest holds an iron key and a chainmail.", pos: { x: 4.5, y: 2.5 } },
    { text: "A double door with a keyhole to the east.", pos: { x: 0.5, y: 5.5 } },
    { text: "A gnome. Wants to join you.", pos: { x: -2.5, y: 8 } },
    { text: "Lost.", pos: { x: 40, y: 40 } },
  ],
};

test("every room is there, with its doors, its notes and a boss", async () => {
  const { adventure, skipped } = await readAdventure(FILE);
  const [hall, secret, passage, lair, side] = adventure.rooms;
  expect(adventure.rooms.map(({ name }) => name)).toEqual([
    "Small room",
    "Round chamber",
    "Passage",
    "Great hall",
    "Long room",
  ]);
  expect(adventure).toMatchObject({ name: FILE.title, start: hall.id });
  expect(hall.exits).toMatchObject({
    north: { to: "out" },
    east: { to: secret.id, secret: true },
    south: { to: passage.id },
  });
  expect(secret.exits.west.secret).toBeUndefined();
  expect(secret.things[0]).toMatchObject({
    name: "chest",
    holds: [{ name: "iron key" }, { gear: "Chain mail" }],
  });
  expect(passage.exits).toMatchObject({
    east: { to: lair.id, door: { sealed: true } },
    west: { door: { name: "portcullis" } },
  });
  expect(passage.triggers).toMatchObject([
    { has: [secret.things[0].holds[0].id], open: passage.exits.east.door.id },
  ]);
  expect(side.foes).toMatchObject([{ name: "Gnome", side: "ally" }]);
  expect(lair.foes).toMatchObject([{ name: "Huge toad", monster: "boss" }]);
  expect(skipped).toEqual(["Notes that lie in no room (1): Lost."]);
});

test("a damaged file is refused by its field", async () => {
  await expect(readAdventure({ ...FILE, rects: [{ x: 0, y: 0, w: 0 }] })).rejects.toThrow(
    /rects, number 1, w/,
  );
});

test("a door that points nowhere is refused, and one of an unknown type is reported", async () => {
  const withDoor = (odd) => readAdventure({ ...FILE, doors: [...doors.slice(0, -1), odd] });
  await expect(withDoor(door(-1, 8, -1, 1, 4))).rejects.toThrow(/doors, number 6, dir/);
  expect((await withDoor(door(-1, 8, -1, 0, 12))).skipped.join()).toContain("-1, 8 (type 12)");
});

test("a keyhole locks its door from either side, and one that locks nothing is reported", async () => {
  const turned = doors.with(4, door(1, 8, -1, 0, 5));
  const [, , passage, lair] = (await readAdventure({ ...FILE, doors: turned })).adventure.rooms;
  expect(lair.exits.west.door).toMatchObject({ id: passage.exits.east.door, sealed: true });
  expect((await readAdventure({ ...FILE, notes: [FILE.notes[1]] })).skipped).toEqual([
    expect.stringContaining("keyholes lock nothing"),
  ]);
});

test("a friend in the lair is kept, the story is not touched, and rooms of one shape are numbered", async () => {
  const { adventure } = await readAdventure({
    ...FILE,
    story: "Ask {name}.",
    rects: FILE.rects.map((rect) => ({ ...rect, rotunda: false })),
    notes: [{ text: "A gnome. Wants to join you.", pos: { x: 4, y: 8 } }],
  });
  expect(adventure.rooms[3].foes).toMatchObject([{ name: "Gnome" }, { id: "boss" }]);
  expect([adventure.intro, adventure.rooms[1].name]).toEqual(["Ask {name}.", "Small room 2"]);
});
