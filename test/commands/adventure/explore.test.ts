import { expect, test } from "vitest";
import { button } from "../../support/buttons.js";
import { OPEN_GATE, TO_THE_DEN, vault } from "./vault.js";

const brenna = (table) => table.state.combatants.c1;
const steps = (table) => table.state.expedition.current.steps;
const look = async (table) => (await table.say("@ann /look")).data;

test("a room tells programs its known exits and things, and nobody is made the GM", async () => {
  const table = await vault();
  expect(await look(table)).toEqual({
    room: { id: "porch", name: "Porch" },
    exits: ["north", "south", "west", "down"],
    things: ["torch", "bad apple", "sign"],
    fight: false,
    over: false,
  });
  expect(table.state.gms.users).toEqual([]);
});

test("a locked door opens to its key, to force, or to a spoken word", async () => {
  const locked = await vault();
  expect(await locked.say("@ann /go north")).toMatchObject({
    text: expect.stringContaining("a key or force"),
    data: { room: { id: "porch" } },
  });
  expect((await locked.say(...OPEN_GATE)).data.room.id).toBe("hall");

  // Each try deals 1d6 + 16/4, so 12 takes two or three.
  const forced = await vault("@ann /do force gate", "@ann /do force gate");
  await forced.try("@ann /do force gate");
  expect([2, 3]).toContain(steps(forced));
  expect((await forced.say("@ann /go n")).data).toMatchObject({
    room: { id: "hall" },
    exits: ["north", "south"],
  });

  const spoken = await vault("@bo /say text:Well, mellon!");
  expect((await spoken.say("@ann /go n")).data.exits).toEqual(["north", "south", "up"]);
});

test("a word that has been read can be said by a pick", async () => {
  const table = await vault();
  const { public: read } = await table.say("@ann /do read the sign");
  expect(read.picker.choices.map(({ value }) => value)).toContain("say mellon");
});

test("a word is offered only where something could answer it, and only until it has worked", async () => {
  const table = await vault("@ann /do read the sign", "@ann /do take torch", "@ann /do light torch");
  const offers = async (line: string) => JSON.stringify((await table.say(`@ann ${line}`)).public);
  expect(await offers("/go d")).not.toContain("say mellon");
  expect(await offers("/go u")).toContain("say mellon");
  expect(await offers("/do say mellon")).not.toContain("say mellon");
});

test("a lock is no longer marked, nor offered to force, once the party has its key", async () => {
  const table = await vault();
  expect(JSON.stringify((await table.say("@ann /go n")).public)).toMatch(/🔒 North.*Force gate/);
  const { public: card } = await table.say("@ann /do open mat", "@ann /do take key");
  expect(JSON.stringify(card)).not.toMatch(/🔒 North|force gate/i);
});

test("a small act repeats only the lines that it changed, and what has been read gives up its button", async () => {
  const table = await vault();
  const { text, public: card } = await table.say("@ann /do take torch");
  expect([text.includes("🎒 torch"), text.includes("Brenna 16/16")]).toEqual([true, false]);
  expect(JSON.stringify(card.buttons)).toContain("Read sign");
  const { public: after } = await table.say("@ann /do read sign");
  expect(JSON.stringify(after.buttons)).not.toContain("Read sign");
  expect(after.picker.choices.map(({ value }) => value)).toContain("read sign");
  expect((await table.say("@ann /go d")).text).toMatch(/Brenna 16\/16.*🎒 torch/s);
});

test("an ending mourns only those who fell in that adventure", async () => {
  const table = await vault("/campaign gm", "/rule damage target:Mira amount:99");
  expect((await table.say("/adventure end")).text).toContain("Mira did not come back");
  expect((await table.say("/adventure start name:Vault", "/adventure end")).text).not.toContain("Mira");
});

test("a secret door is found with its direction", async () => {
  expect((await (await vault()).say("@ann /do search")).text).toContain(
    "finds the loose panel, and a way east",
  );
});

test("a secret is found by naming it or by a search, and nothing else hints at it", async () => {
  const table = await vault();
  const same = async (secret: string, nothing: string, line: (word: string) => string) =>
    expect((await table.refusal(line(secret))).replace(secret, nothing)).toBe(
      await table.refusal(line(nothing)),
    );
  await same("east", "up", (way) => `@ann /go ${way}`);
  await same("pea", "zzz", (thing) => `@ann /do take ${thing}`);
  const shown = [
    (await table.say("@ann /look")).private,
    table.suggest("do", "text", "", "ann"),
    table.suggest("look", "at", "p", "ann"),
    table.suggest("go", "direction", "", "ann"),
  ];
  expect(JSON.stringify(shown)).not.toMatch(/pearl|panel|east|coin|brass/);

  expect((await table.say("@ann /look at:the woodwork")).data.exits).toContain("east");
  expect(steps(table)).toBe(0);
  expect((await table.say("@ann /do search")).data.things).toEqual(["torch", "pearl", "bad apple", "sign"]);
  await table.say("@ann /do get ghost coin");
  expect([steps(table), table.state.party.gold]).toEqual([1, 5]);
});

test("what is not understood says what can be done, and costs no step", async () => {
  const table = await vault();
  expect(await table.refusal("@ann /do juggle")).toMatch(/take torch.*read sign.*search.*go north/);
  expect(await table.refusal("@ann /go west")).toBe("The river is too wide.");
  expect(await table.refusal("@ann /do take sign")).toContain("cannot be taken");
});

test("a dark room shows nothing and hinders, until a light is lit, which burns by the step", async () => {
  const table = await vault("@ann /do take torch");
  const effects = () => brenna(table).parts[0].effects.map(({ effect }) => effect.name);
  expect((await table.say("@ann /go d")).data).toMatchObject({
    room: { name: "In the dark" },
    things: [],
    exits: ["up"],
  });
  expect(effects()).toEqual(["darkness"]);
  expect((await table.say("@ann /do light torch")).text).toContain("Bones everywhere.");
  expect(effects()).toEqual([]);
  await table.say("@ann /do search", "@ann /do search");
  expect((await table.say("@ann /do search")).text).toContain("goes out");
  expect(effects()).toEqual(["darkness"]);
});

test("moves are steps, so effects run out, and a room's effect stays in the room", async () => {
  const table = await vault(
    "/campaign gm",
    "/effect apply effect:haste target:Brenna rounds:2",
    ...OPEN_GATE,
  );
  const effects = async () => (await table.say("@ann /status")).data.effects;
  expect(await effects()).toEqual([{ name: "haste", rounds: 1 }, { name: "foul air" }]);
  await table.say("@ann /go s");
  expect(await effects()).toEqual([]);
});

test("a trap strikes whoever springs it, once, unless a search has found it", async () => {
  const [sprung, safe] = [await vault(...OPEN_GATE, "@ann /go n"), await vault(...TO_THE_DEN)];
  expect(brenna(safe).parts[0].hp - brenna(sprung).parts[0].hp).toBe(2);
  expect(sprung.state.combatants.c2.parts[0].hp).toBe(12);
});

test("bad food harms, and is then gone", async () => {
  const table = await vault("@ann /do eat apple");
  expect([brenna(table).parts[0].hp, (await look(table)).things]).toEqual([12, ["torch", "sign"]]);
});

test("foes open a fight by themselves, more of them for a larger party, and the dead stay dead", async () => {
  const table = await vault("/campaign gm", ...TO_THE_DEN);
  expect([await look(table), (await table.say("/tracker")).data.foes]).toMatchObject([
    { fight: true, room: { id: "den" } },
    [{ name: "Dummy", count: 3 }],
  ]);
  expect(await table.refusal("@ann /go s")).toContain("in a fight");
  await table.say("/rule damage target:Dummy amount:99 all:true", "@ann /go s");
  expect((await table.say("@ann /go n")).data).toMatchObject({ fight: false, things: ["crown"] });
});

test("a foe has more hp for each character after the first", async () => {
  const table = await vault("@ann /adventure end");
  const foes = [{ monster: "Ox", perCharacter: { hp: 7 } }];
  const library = [{ kind: "monster", name: "Ox", hp: 30 }];
  table.files.set("byre.json", JSON.stringify({ name: "Byre", rooms: [{ name: "Byre", foes }], library }));
  await table.say("@ann /adventure import file:byre.json", "@ann /adventure start name:Byre");
  expect(table.state.combatants.c3.parts[0].hp).toBe(37);
});

test("fleeing leads back a room, and the foes are found as they were left", async () => {
  const table = await vault(
    "/campaign gm",
    ...TO_THE_DEN,
    "/rule damage target:Dummy amount:50",
    "/rule damage target:Dummy amount:20",
    "@ann /flee",
    "@bo /flee",
  );
  expect(await look(table)).toMatchObject({ room: { id: "hall" }, fight: false });
  await table.say("@ann /go n");
  expect((await table.say("/encounter show")).data.foes).toMatchObject([{ count: 2, hp: 30 }]);
});

test("Eamon's attack and flee declare in a fight", async () => {
  const table = await vault(...TO_THE_DEN, "@ann /do attack the dummy");
  const { events } = await table.say("@bo /do flee");
  expect(events).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ attacker: "Brenna", defender: "Dummy" }),
      expect.objectContaining({ type: "flight", who: "Mira" }),
    ]),
  );
});

test("a foe pursues by half its courage", async () => {
  let chases = 0;
  const table = await vault(
    "/campaign gm",
    ...OPEN_GATE,
    "@ann /do search",
    "/adventure room room:den foes:none",
    "/adventure room room:den foes:Dummy",
    "@ann /go n",
    "@ann /flee",
  );
  for (let again = 0; again < 100; again++) {
    if ((await table.say("@bo /flee")).text.includes("gives chase")) chases++;
    await table.say("/undo");
  }
  expect(Math.abs(chases - 50)).toBeLessThan(15);
});

test("a friend joins and stays behind at the end, a bystander talks, and a trigger ends the tale", async () => {
  const table = await vault("@ann /do say mellon", "@ann /go n", "@ann /go u");
  expect(table.state.party.order).toHaveLength(3);
  expect((await table.say("@ann /look")).text).toContain("· Hireling");
  expect(await table.refusal("@ann /do talk to the hireling")).toContain("Hireling has nothing to add");
  expect((await table.say("@ann /do look at hireling")).text).toContain("is with the party");
  expect((await table.say("@ann /do talk to hermit")).text).toContain("Go away.");
  expect((await table.say("@ann /do ask the hermit about the lever")).text).toContain("Go away.");
  expect(await table.say("@ann /do pull lever")).toMatchObject({
    text: expect.stringContaining("The roof opens"),
    data: { over: true },
  });
  expect([table.state.party.order, brenna(table).sheet.deeds]).toEqual([["c1", "c2"], 5]);
});

test("a ring of triggers stops", async () => {
  const table = await vault("@ann /do search");
  expect((await table.say("@ann /go e")).data.room.id).toBe("shrine");
});

test("leaving sells the treasure and shares the gold, and the adventure can be played afresh", async () => {
  const table = await vault("@ann /do take pearl");
  const { public: card } = await table.say("@ann /do read sign");
  const { private: question } = await table.press("ann", button(card, "↓ Leave"));
  expect(table.state.expedition.current.over).toBeUndefined();
  expect((await table.press("ann", button(question, "Yes"))).text).toMatch(/Sold: pearl \(31\).*15 gold/s);
  expect([brenna(table).sheet.gold, table.state.party.gold]).toEqual([35, 1]);
  await table.say("@ann /adventure start name:Vault");
  expect((await table.say("@ann /do take pearl")).text).toContain("finds the pearl");
});

test("two presses of one exit move the party once, and a setting leaves the way to the leader", async () => {
  const table = await vault();
  const down = button((await table.say("@ann /look")).private, "⤓ Down");
  expect([(await table.press("ann", down)).ok, (await table.press("bo", down)).text]).toEqual([
    true,
    expect.stringContaining("moved on"),
  ]);
  await table.say("@bo /campaign settings moves:leader");
  expect(await table.refusal("@bo /go up")).toContain("Brenna leads");
});

test("with no GM, players rest where it is safe, set a deadline and play on without a friend", async () => {
  const table = await vault("@bo /party rest", "@bo /campaign settings deadline:1d", ...OPEN_GATE);
  expect(await table.refusal("@ann /party rest")).toContain("no place to rest");
  await table.say("@ann /go n", "@ann /attack");
  expect(await table.refusal("@ann /encounter go")).toContain("After 2 minutes");
  table.now += 120_000;
  expect((await table.say("@ann /encounter go")).events).toContainEqual({ type: "round", number: 1 });
  expect(await table.refusal("@ann /deed text:I sing")).toContain("GM");
  expect(table.state.gms.users).toEqual([]);
});

test("with no GM, a GM's command asks first, suggests nothing, and the map shows only what was seen", async () => {
  const table = await vault();
  for (const line of [
    "/encounter show",
    "/campaign settings death:downed",
    "/adventure move room:den",
    "/gm",
    "/undo",
  ])
    expect(await table.refusal(`@ann ${line}`)).toContain("become the GM");
  expect(table.suggest("adventure move", "room", "", "ann")).toEqual([]);
  expect(await table.refusal("@ann /adventure show room:den")).not.toMatch(/Hall|Loft/);
  const { private: map } = await table.say("@ann /adventure show");
  expect(JSON.stringify([map, (await table.say("@ann /adventure export")).private])).not.toMatch(
    /hall|shrine|pit"/i,
  );
});

test("a wiped party goes on from the entrance, with new characters, and finds the world as it was", async () => {
  const table = await vault("/campaign gm", ...TO_THE_DEN);
  const { public: wipe } = await table.say("/rule damage target:party amount:99");
  await table.submit("ann", (await table.press("ann", button(wipe, "Join"))).form, { name: "Odo" });
  expect((await look(table)).room.id).toBe("porch");
  expect((await table.say("@ann /go n", "@ann /go n")).data.fight).toBe(true);
});

test("the GM sees the notes, changes and adds rooms by form, puts the party anywhere, and can undo it all", async () => {
  const table = await vault("/campaign gm");
  const before = JSON.stringify([table.state.expedition, table.state.rooms]);
  const { private: screen, text } = await table.say("/adventure show");
  expect(text).toMatch(/north → Hall.*pearl \(hidden\)/s);
  await table.submit("gm", (await table.press("gm", button(screen, "Add room"))).form, {
    room: "attic",
    name: "Attic",
    exits: "down: porch",
    foes: "Rat x2",
  });
  const { form } = await table.press("gm", button(screen, "Change room"));
  expect(form.inputs[2].value).toBe("north: hall, east: shrine, south: out, up: attic, down: pit");
  expect((await table.submit("gm", form, { text: "Freshly painted." })).text).toContain("Freshly painted.");
  expect((await look(table)).exits).toEqual(["north", "south", "west", "up", "down"]);
  expect((await table.say("/adventure move room:Attic")).data).toMatchObject({
    room: { id: "attic" },
    fight: true,
  });
  await table.say("/undo", "/undo", "/undo");
  expect(JSON.stringify([table.state.expedition, table.state.rooms])).toBe(before);
  expect(await table.refusal("@ann /adventure end")).toContain("Only the GM");
});

test("a campaign's export carries an adventure in mid-play", async () => {
  const table = await vault("/campaign gm", ...OPEN_GATE);
  const [file] = (await table.say("/campaign export")).private.files;
  table.server = "elsewhere";
  table.files.set("saved.json", file.bytes);
  await table.say("/campaign import file:saved.json");
  expect((await table.say("@ann /go n")).data).toMatchObject({ room: { id: "den" }, fight: true });
});

async function cells(...lines: string[]) {
  const table = await vault("@ann /adventure end");
  table.files.set(
    "cells.yaml",
    Buffer.from(`
name: Cells
rooms:
  - id: porch
    name: Porch
    rest: true
    things:
      - { name: lever, fixed: true, triggers: [{ when: use, move: cell }] }
      - { name: cake, food: 3 }
      - { name: coin }
    exits: { south: out, north: lair, east: well }
  - { id: lair, name: Lair, foes: [{ monster: Grub, stays: true }], exits: { south: porch } }
  - { id: well, name: Well, triggers: [{ when: use, thing: coin, say: Plop. }], exits: { west: porch } }
  - { id: cell, name: Cell, foes: [{ monster: Moth }], exits: { west: { to: porch, door: { name: bars, force: 50 } } } }
library:
  - { kind: monster, name: Grub, hp: 500, peaceful: true, triggers: [{ when: round, round: 1, become: Moth }] }
  - { kind: monster, name: Moth, hp: 300, peaceful: true }
`),
  );
  await table.say("@ann /adventure import file:cells.yaml", "@ann /adventure start name:Cells", ...lines);
  return table;
}

const FLEE = ["@ann /flee", "@bo /flee"];

test("a party that was carried to a room flees to the entrance, and not out of the adventure", async () => {
  const table = await cells("@ann /do use lever", ...FLEE);
  expect(await look(table)).toMatchObject({ room: { id: "porch" }, over: false });
});

test("a foe that has changed its form is met again in the new one", async () => {
  const table = await cells("@ann /go n", "@ann /defend", "@bo /defend", ...FLEE, "@ann /go n");
  const foes = Object.values(table.state.combatants).filter(({ side }) => side === "foe");
  expect(foes.map(({ monster, parts }) => [monster.name, parts[0].hp])).toEqual([["Moth", 300]]);
});

test("a carried thing is offered only where it would do something, and food is kept by the unhurt", async () => {
  const table = await cells();
  const picks = ({ public: said }) => said.picker.choices.map(({ value }) => value);
  expect(picks(await table.say("@ann /do take all"))).not.toContain("use coin");
  expect((await table.try("@ann /do eat cake")).text).toContain("keeps the cake");
  expect(picks(await table.say("@ann /go e"))).toContain("use coin");
});

test("with a GM, a player can rest where the room allows it, and only there", async () => {
  const table = await cells("/campaign gm", "/rule damage target:Brenna amount:5", "@ann /go e");
  expect((await table.try("@ann /do rest")).text).toContain("no place to rest");
  await table.say("@ann /go w", "@ann /do rest");
  expect(brenna(table).parts[0].hp).toBe(16);
});
