import { describe, expect, test } from "vitest";
import { eventually, openClub, type Setup, texts } from "../../../support/discord/club.js";
import { PERMISSION } from "../../../support/discord/world.js";
import { DUMMY, spar } from "../sparring.js";

const EDIT = /^PATCH \/channels/;

async function fighting(setup?: Setup, prepare = (_club: Awaited<ReturnType<typeof openClub>>) => {}) {
  const club = await openClub(setup);
  prepare(club);
  await spar(club.gm, club.ann);
  const trackers = () => club.table.open.filter(({ text }) => /^Against them$/m.test(text));
  /** Waits until the channel has one tracker, showing this round. */
  const shows = (round: number, { pinned = true } = {}) =>
    eventually(() => {
      expect(trackers().map((tracker) => [/Round \d+/.exec(tracker.text)?.[0], tracker.pinned])).toEqual([
        [`Round ${round}`, pinned],
      ]);
      return trackers()[0];
    });
  return { ...club, trackers, shows };
}

test("is one pinned message, edited in place, across a restart too", async () => {
  const { ann, shows, bot, start } = await fighting();
  const tracker = await shows(1);
  await ann.type("/attack");
  await shows(2);
  await bot.stop();
  await start();
  await ann.type("/attack");
  expect(await shows(3)).toBe(tracker);
});

test("takes a burst of changes as one edit, which no reply waits for and a shutdown does not lose", async () => {
  const { ann, shows, discord, bot } = await fighting({ timing: { trackerRest: 60_000 } });
  await shows(1);
  for (let round = 0; round < 10; round++) await ann.type("/attack");
  expect(discord.count(EDIT)).toBe(0);
  await bot.stop();
  await shows(11);
  expect(discord.count(EDIT)).toBe(1);
});

test("is not touched by what the players cannot see", async () => {
  const { gm, shows, discord, bot } = await fighting();
  await shows(1);
  const before = discord.count(/channels/);
  await gm.type("/encounter add monster:wolf hidden:true");
  await gm.type("/effect apply effect:curse target:dummy secret:true");
  await gm.type("/rule set target:dummy stat:courage value:99 secret:true");
  await eventually(() => expect(bot.store.trackers.dirty()).toEqual([]));
  expect(discord.count(/channels/)).toBe(before);
});

test("is unpinned at the end, pinned again by an undo, and left as a record by the next fight", async () => {
  const { gm, table, shows, trackers } = await fighting();
  const first = await shows(1);
  await gm.type("/encounter end");
  await eventually(() => expect([table.pins, first?.buttons]).toEqual([[], []]));
  await gm.type("/undo");
  expect(await shows(1)).toBe(first);
  await gm.type("/encounter end");
  await eventually(() => expect(table.pins).toEqual([]));
  await gm.type(DUMMY);
  await eventually(() => expect(table.pins).toEqual([trackers().at(-1)]));
  expect([first?.deleted, first?.pinned]).toEqual([false, false]);
});

test("goes when its fight's start is undone, comes back with a redo, and goes with its campaign", async () => {
  const { gm, shows, trackers, bot, table, server } = await fighting();
  await shows(1);
  await gm.type("/undo");
  await eventually(() => expect(trackers()).toEqual([]));
  await gm.type("/redo");
  await shows(1);
  await gm.type("/campaign delete");
  await gm.press("Delete for good");
  await eventually(() =>
    expect([
      trackers(),
      bot.store.trackers.at({ campaign: 1, channel: table.id, server: server.id }),
    ]).toEqual([[], undefined]),
  );
});

describe("is posted again", () => {
  test("when it has been deleted", async () => {
    const { ann, shows } = await fighting();
    (await shows(1))?.delete();
    await ann.type("/attack");
    await shows(2);
  });

  test.each([
    ["when its thread is archived", 0, { status: 400, code: 50_083 }],
    ["when old edits are refused", 4e6, { status: 400, code: 30_046 }],
    ["when old edits are rationed", 4e6, { status: 429, code: 30_046, retryAfter: 600 }],
  ])("%s", async (_, backdateMs, fault) => {
    const { ann, shows, discord } = await fighting({}, ({ discord }) =>
      Object.assign(discord, { backdateMs }),
    );
    const old = await shows(1);
    discord.fail(EDIT, fault);
    await ann.type("/attack");
    expect(await shows(2)).not.toBe(old);
  });
});

test.each([
  ["a 429", { status: 429, retryAfter: 0.01 }],
  ["a run of 500s", { status: 500, times: 9 }],
  ["a dropped connection", { drop: true, times: 2 }],
])("is edited after %s", async (_, fault) => {
  const { ann, shows, discord } = await fighting();
  const tracker = await shows(1);
  discord.fail(EDIT, fault);
  await ann.type("/attack");
  expect(await shows(2)).toBe(tracker);
});

test("whose posting seemed to fail is neither doubled nor left stale", async () => {
  let mend = () => {};
  const { ann, shows, discord } = await fighting({}, ({ discord }) => {
    mend = discord.fail(/^POST \/channels/, { status: 500, after: true, times: Infinity });
  });
  await eventually(() => expect(discord.count(/^POST \/channels/)).toBeGreaterThan(0));
  await ann.type("/attack");
  mend();
  await shows(2);
});

test("carries on unpinned where the pins are full", async () => {
  const { ann, shows, discord } = await fighting({}, ({ table }) => Object.assign(table, { otherPins: 250 }));
  for (const round of [1, 2, 3]) {
    await shows(round, { pinned: false });
    await ann.type("/attack");
  }
  expect(discord.count(/pins/)).toBe(1);
});

test("without the permission to pin, works all the same, says so once, and is pinned when that is given", async () => {
  const { gm, ann, table, shows, discord } = await fighting({}, ({ table }) =>
    Object.assign(table, { denied: PERMISSION.pin }),
  );
  await shows(1, { pinned: false });
  await gm.type("/rule damage target:dummy amount:1");
  await eventually(() =>
    expect(texts(gm.sees).filter((text) => text.includes("lacks Pin Messages in #table"))).toHaveLength(1),
  );
  expect(discord.count(/pins/)).toBe(0);
  table.denied = 0n;
  await ann.type("/attack");
  await shows(2);
});
