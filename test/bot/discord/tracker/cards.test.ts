import { expect, onTestFinished, test, vi } from "vitest";
import { Session } from "../../../../bot/session/session.js";
import { lines } from "../../../../commands/frame/markup.js";
import { carded, type Message } from "../../../../commands/frame/message.js";
import { eventually, openClub } from "../../../support/discord/club.js";
import { spar } from "../sparring.js";

const card = (text: string) => carded({ title: "Tracker", sections: [{ text }] });

/** A fight whose tracker is whatever the test last showed. */
async function fighting(first: Message) {
  let message = first;
  const spy = vi
    .spyOn(Session.prototype, "tracker")
    .mockImplementation(() => ({ fight: 1, over: false, message }));
  onTestFinished(() => spy.mockRestore());
  const club = await openClub();
  const pinned = (words: string) =>
    eventually(() => {
      expect(club.table.pins.map(({ text }) => text)).toEqual([expect.stringContaining(words)]);
      return club.table.pins[0];
    });
  await spar(club.gm, club.ann);
  const show = async (next: Message, words: string) => {
    message = next;
    await club.ann.type("/attack");
    return pinned(words);
  };
  return { ...club, show, first: await pinned("One") };
}

test("a plain tracker, as 1.0.0 posted them, is edited into a card", async () => {
  const { first, show } = await fighting({ text: lines("One", Array(300).fill("A long line")) });
  expect(await show(card("Two"), "Two")).toBe(first);
  expect([first.isCard, first.text]).toEqual([true, "Tracker\nTwo"]);
});

test("one that outgrows its card is posted again, across a restart too", async () => {
  const { first, show, bot, start } = await fighting(card("One"));
  await bot.stop();
  await start();
  const second = await show(card(lines("Two", Array(400).fill("A long line"))), "Two");
  expect([first.deleted, second.isCard]).toEqual([true, false]);
  expect(await show(card("Three"), "Three")).toBe(second);
});

test("one that is refused as a card goes on plain", async () => {
  const { show, discord } = await fighting(card("One"));
  for (const method of ["PATCH", "POST"])
    discord.fail(new RegExp(`${method} /channels`), { status: 400, code: 50_035 });
  expect((await show(card("Two"), "Two")).isCard).toBe(false);
});
