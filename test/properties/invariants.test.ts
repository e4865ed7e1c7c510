import fc from "fast-check";
import { expect, test } from "vitest";
import { statsOf } from "../../engine/encounter/stats.js";
import { attempt, line, OPENING, openLine } from "../support/random-play.js";
import { Table } from "../support/table.js";

const lurking = line`/encounter ${fc.constantFrom(
  "add monster:goblin count:2 hidden:true",
  "add monster:viper surprise:true",
  "add monster:hireling hidden:true",
  "add monster:orc count:2 draft:more",
  "start draft:more",
  "reveal",
)}`;
const anyLine = fc.oneof({ arbitrary: openLine, weight: 12 }, lurking);
const run = fc.array(anyLine, { minLength: 30, maxLength: 60 });
const numRuns = Number(process.env.RUNS ?? 10);

function checkInvariants({ state }: Table) {
  for (const who of Object.values(state.combatants)) {
    for (const part of who.parts) {
      const { maxHp, maxMp } = statsOf(who, state.settings, part);
      const upright = who.status === "standing" || who.status === "fled";
      const names = part.effects.map(({ effect }) => effect.name);
      const sound =
        (upright ? part.hp >= 1 && part.hp <= maxHp && part.count >= 1 : part.hp === 0) &&
        part.mp >= 0 &&
        part.mp <= maxMp &&
        new Set(names).size === names.length &&
        part.effects.every(({ sources, left, late }) => sources.length > 0 && (left ?? 1) > 0 && !late);
      if (!sound) expect.fail(`${who.name} (${who.status}, at most ${maxHp} hp): ${JSON.stringify(part)}`);
    }
    const fight = who.encounter === undefined ? undefined : state.encounters[who.encounter];
    if (who.encounter !== undefined)
      expect([...(fight?.party ?? []), ...(fight?.foes ?? [])]).toContain(who.id);
  }
  for (const id of [...state.party.order, ...Object.keys(state.declarations)])
    expect(id in state.combatants).toBe(true);
}

test("any commands keep hp within bounds and no effect twice, and the same state comes back from disk", async () => {
  const history = fc.array(
    fc.oneof({ arbitrary: anyLine, weight: 8 }, fc.constantFrom("/undo", "/undo", "/redo")),
    { minLength: 40, maxLength: 130 },
  );
  await fc.assert(
    fc.asyncProperty(history, async (lines) => {
      const table = new Table();
      await table.say(...OPENING);
      for (const text of lines) {
        await attempt(table, text);
        checkInvariants(table);
      }
      expect(table.session.store.load(1)?.state).toEqual(table.state);
    }),
    { seed: 1, numRuns, endOnFailure: true },
  );
});

test("when all its effects have ended, a combatant's stats are as they were", async () => {
  const effects = new Table().session.host.shipped.entries;
  const name = fc.constantFrom(
    ...Object.values(effects).flatMap((entry) => (entry.kind === "effect" ? [entry.name] : [])),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(name, { minLength: 1, maxLength: 8 }),
      fc.constantFrom("Brenna", "Orc"),
      async (names, target) => {
        const table = new Table();
        await table.say(...OPENING);
        const bearer = () =>
          Object.values(table.state.combatants).find(({ name }) => name === target) ?? expect.fail();
        const base = statsOf(bearer(), table.state.settings);
        for (const name of names) await table.say(`/effect apply effect:${name} target:${target}`);
        expect(bearer().parts[0].effects).not.toEqual([]);
        for (const name of names) await attempt(table, `/effect remove effect:${name} target:${target}`);
        expect(bearer().parts[0].effects).toEqual([]);
        expect(statsOf(bearer(), table.state.settings)).toEqual(base);
      },
    ),
    { seed: 2, numRuns },
  );
});

test("any run of commands, undone, gives back the state before it, and redone, the state after", async () => {
  const undoable = ({ state: { counters: _, clocks: __, met: ___, ...rest } }: Table) => rest;
  await fc.assert(
    fc.asyncProperty(run, async (lines) => {
      const table = new Table();
      await table.say(...OPENING);
      const states = [undoable(table)];
      const live = () => [...table.session.store.log.of(1).rows({ status: "live" })][0]?.number;
      for (const text of lines) {
        const newest = live();
        await attempt(table, text);
        if (live() !== newest) states.push(undoable(table));
      }
      expect(states.length).toBeGreaterThan(1);
      for (const earlier of states.slice(0, -1).reverse()) {
        await table.say("/undo");
        expect(undoable(table)).toEqual(earlier);
      }
      for (const _ of states.slice(1)) await table.say("/redo");
      expect(undoable(table)).toEqual(states.at(-1));
    }),
    { seed: 3, numRuns, endOnFailure: true },
  );
});
