import fc from "fast-check";
import { expect, test } from "vitest";
import { isStanding } from "../../engine/encounter/combatant.js";
import { attempt, effect, hero, line, OPENING, openLine } from "../support/random-play.js";
import { Table } from "../support/table.js";

const one = fc.constantFrom;
const lurker = one("Stalker", "Shade");

/** Changes that the players may know nothing of, and that do not act on anything they see. */
const hiddenLine = fc.oneof(
  line`/encounter add monster:${one("orc", "troll", "viper")} name:${lurker} count:1d4 hp:2d6+20 hidden:true`,
  line`/encounter add monster:${one("orc", "goblin", "hireling")} count:1d4 hidden:true draft:${one("den", "pit")}`,
  line`/encounter add monster:${one("orc", "goblin", "wraith")} count:1d4 draft:${one("den", "pit")}`,
  line`/encounter event name:Flood draft:den`,
  line`/rule ${one("damage", "heal")} target:${lurker} amount:1d6`,
  line`/rule set target:${lurker} stat:${one("armour", "count", "offence")} value:1d4`,
  line`/effect apply effect:${effect} target:${lurker}`,
  line`/effect apply effect:omen target:${hero} rounds:1d4 secret:true`,
  line`/effect apply effect:omen target:Goblin secret:true`,
  line`/check who:${fc.oneof(hero, lurker)} secret:true`,
  line`/encounter ${one("split", "remove")} target:${lurker}`,
  line`/rule note text:plans secret:true`,
  line`/roll 3d6 secret:true`,
);

const probe = line`@ann /${one("status who", "attack target", "odds target", "slap target", "party order names", "why entry")}:${one("Stalker", "Sha", "o", "Orc (hidden)", "foes")}`;

/** All that a player learns from one line, and could learn by looking around after it. */
async function witness(table: Table, text: string) {
  const answer = await attempt(table, text);
  const own = text.startsWith("@")
    ? { private: answer?.private, events: answer?.events, data: answer?.data }
    : {};
  return {
    text,
    public: answer?.public,
    ...own,
    tracker: table.tracker(),
    targets: table.suggest("attack", "target", "", "ann"),
    names: table.suggest("status", "who", "", "ann"),
    rounds: table.suggest("why", "entry", "", "ann"),
  };
}

/** The fight waits on a hidden foe once no other stands, and the players can tell. */
function hasFoeInSight({ state }: Table) {
  const { foes = [], outcome } = state.encounters.table ?? {};
  return (
    !outcome &&
    foes.some((id) => {
      const who = state.combatants[id];
      return who?.side === "foe" && isStanding(who);
    })
  );
}

test("changing only what is hidden leaves a player's whole transcript the same", async () => {
  const step = fc.record({
    hidden: fc.array(hiddenLine, { maxLength: 2 }),
    open: fc.oneof({ arbitrary: openLine, weight: 6 }, probe),
  });
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 50 }), async (steps) => {
      const [plain, haunted] = [new Table(), new Table()];
      for (const table of [plain, haunted])
        await table.say("/library define kind:effect name:omen", ...OPENING);
      for (const { hidden, open } of steps) {
        // An amendment goes back past hidden rulings, which then rightly stand in its way.
        if (open.startsWith("/rule amend")) continue;
        for (const text of hidden) expect((await attempt(haunted, text))?.public).toBeUndefined();
        const [expected, seen] = [await witness(plain, open), await witness(haunted, open)];
        if (!hasFoeInSight(plain)) return;
        expect(seen).toEqual(expected);
        compared++;
      }
    }),
    { seed: 4, endOnFailure: true, numRuns: Number(process.env.RUNS ?? 15) },
  );
  expect(compared).toBeGreaterThan(200);
});
