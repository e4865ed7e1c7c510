import { describe, expect, test } from "vitest";
import { readShipped } from "../../../bot/bundle.js";
import { readThemes } from "../../../commands/formats/adventure/themes.js";
import { roomsInReach } from "../../../commands/formats/adventure/ways-out.js";
import { thingsOf } from "../../../engine/adventure/adventure.js";
import { brokenReferences } from "../../../engine/adventure/check.js";
import { OPPOSITE } from "../../../engine/adventure/directions.js";
import { generateDungeon } from "../../../engine/adventure/generate/generate.js";
import { matchAdventure } from "../../../engine/adventure/generate/opposition.js";
import { Library } from "../../../engine/campaign/library.js";
import { partyToMatch } from "../../../engine/encounter/forecast/match.js";
import { THEMES } from "../../support/dungeons.js";
import { partyOf } from "../../support/explorer.js";

const themes = readThemes(THEMES);
const library = new Library({}, readShipped());
const make = (seed: string, more = {}) =>
  generateDungeon(themes, { seed, rooms: 14, danger: "usual", characters: 3, ...more });

test.each(themes)("all that the theme $name names is in the library", (theme) => {
  const monsters = [...Object.values(theme.foes), theme.boss].flatMap(({ ladder }) => ladder);
  expect(monsters.filter((name) => !library.find("monster", name))).toEqual([]);
  expect([...theme.supplies, ...theme.prizes].filter((name) => !library.find("gear", name))).toEqual([]);
});

describe("of 200 dungeons, each", () => {
  const dungeons = Array.from({ length: 200 }, (_, at) => ({
    size: 6 + (at % 40),
    ...make(`seed ${at}`, { rooms: 6 + (at % 40) }),
  }));

  test("has its rooms, no broken reference, and every key before its lock", () => {
    for (const dungeon of dungeons) {
      expect(brokenReferences(dungeon, library)).toEqual([]);
      expect(roomsInReach(dungeon)).toHaveLength(dungeon.size);
      expect(JSON.stringify(dungeon)).not.toMatch(/\{(name|way|sign)\}/i);
    }
  });

  test("keeps its boss behind a lock", () => {
    for (const dungeon of dungeons) {
      const rooms = dungeon.rooms.map((room) => ({
        ...room,
        foes: room.foes?.map((foe) => ({ ...foe, carries: [] })),
      }));
      const bosses = (some) => some.flatMap(({ foes = [] }) => foes.filter(({ id }) => id === "boss"));
      expect(bosses(rooms)).toHaveLength(1);
      expect(bosses(roomsInReach({ ...dungeon, rooms }))).toEqual([]);
    }
  });

  test("has a loop, a secret, a trap, a light, a place to rest and a way back from everywhere", () => {
    for (const dungeon of dungeons) {
      const { rooms } = dungeon;
      const exits = rooms.flatMap((room) =>
        Object.entries(room.exits).map(([way, exit]) => ({ room, way, ...exit })),
      );
      const inner = exits.filter(({ to }) => to !== "out");
      expect(inner.length / 2).toBeGreaterThanOrEqual(rooms.length);
      expect(
        inner.filter(({ room, way, to }) => rooms[Number(to) - 1].exits[OPPOSITE[way]]?.to !== room.id),
      ).toEqual([]);
      expect(exits.filter(({ secret }) => secret)).toHaveLength(1);
      expect(rooms.some(({ traps }) => traps) && rooms.filter(({ rest }) => rest).length > 1).toBe(true);
      expect(rooms[0].things.some(({ light }) => light)).toBe(true);
      expect([...thingsOf(dungeon)].some(({ value }) => value)).toBe(true);
      expect(new Set(rooms.map(({ at }) => `${at}`)).size).toBe(rooms.length);
    }
  });

  test("of up to 24 rooms has no room twice", () => {
    for (const { rooms } of dungeons.filter(({ size }) => size <= 24))
      expect(rooms.filter(({ name }) => /\d$/.test(name))).toEqual([]);
  });
});

test("the largest is whole too", () => {
  expect(roomsInReach(make("great", { rooms: 300 }))).toHaveLength(300);
});

test("a seed is any text, and gives the same rooms to any party at any danger", () => {
  const plan = ({ rooms }) => rooms.map(({ name, text, exits }) => ({ name, text, exits }));
  const [three, one] = [make("雨 on Tuesday"), make("雨 on Tuesday", { characters: 1, danger: "easy" })];
  expect(make("雨 on Tuesday")).toEqual(three);
  expect(plan(one)).toEqual(plan(three));
  expect(plan(make("雨 on Wednesday"))).not.toEqual(plan(three));
});

describe("matched to a party", () => {
  const matchedTo = async (kits: string[], adventure) => {
    const party = partyToMatch((await partyOf(kits)).state, library.shipped, "table", true);
    return matchAdventure({ adventure, party });
  };

  test("a dungeon has monsters for all its roles, and fewer for a weaker party at less danger", async () => {
    const three = await matchedTo(["fighter", "scout", "cleric"], make("雨 on Tuesday"));
    const one = await matchedTo(["mage"], make("雨 on Tuesday", { danger: "easy" }));
    const bulk = ({ rooms, library: [boss] }) =>
      rooms
        .flatMap(({ foes = [] }) => foes)
        .reduce(
          (sum, { monster, count = 1 }) => sum + count * (library.find("monster", monster) ?? boss).hp,
          0,
        );
    expect([three.matched, brokenReferences(three, library)]).toEqual([undefined, []]);
    expect(bulk(one)).toBeLessThan(bulk(three) / 2);
  });

  test("a boss that is too weak for the party strikes more often, and has at most twice its hp", async () => {
    const ladders = { vermin: ["Rat"], guards: ["Rat"], brutes: ["Rat"], boss: ["Ogre"] };
    const dungeon = { ...make("ogre"), matched: { danger: "usual", ...ladders } };
    const [boss] = (await matchedTo(["fighter", "barbarian", "cleric", "archer"], dungeon)).library;
    const ogre = library.find("monster", "Ogre");
    expect(boss.hp).toBe(2 * ogre.hp);
    expect(boss.attacks.length).toBeGreaterThan(ogre.attacks.length);
  });
});
