import { expect, test, vi } from "vitest";
import { Table } from "../../support/table.js";

test.each([{}, { status: "redoable" }, { status: "live", rounds: true }])(
  "a search of one channel for %j reads no other channel's rows",
  (filter) => {
    const { store } = new Table().session;
    const client = store.database.$client;
    const prepare = vi.spyOn(client, "prepare");
    expect([...store.log.of(1).rows({ ...filter, channel: "quiet" })]).toEqual([]);
    const [[query]] = prepare.mock.calls;
    const plan = client.prepare(`explain query plan ${query}`).all(query.match(/\?/g).map(() => 1));
    expect(plan.map(({ detail }) => detail)).toEqual([expect.stringContaining("campaign=? AND channel=?")]);
  },
);

test("a new character is rolled again however long the campaign's history is", async () => {
  const table = new Table();
  await table.say("/roll d6");
  // A history of a million rows, as far as their numbers go.
  const client = table.session.store.database.$client;
  client.exec("update log set number = number + 1e6; update snapshots set number = number + 1e6");
  table.session.campaign(1).head += 1e6;
  await table.say("@ann /character create name:Brenna", "@ann /character reroll");
  expect(await table.refusal("@ann /character reroll")).toContain("only once");
});
