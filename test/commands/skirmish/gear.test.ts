import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

const pair = () => new Fight().hero("Ann", { kit: "fighter" }).hero("Bob", { hardiness: 2 });
const KIT = ["Chain mail worn", "Shield left", "Sword right"];

describe("hands and back", () => {
  test.each([
    ["Mace", "ready item:Mace", ["Chain mail worn", "Mace right", "Shield left", "Sword"]],
    ["Buckler", "ready item:Buckler", ["Buckler left", "Chain mail worn", "Shield", "Sword right"]],
    ["Mace", "ready item:Mace hand:left", ["Chain mail worn", "Mace left", "Shield", "Sword right"]],
    [
      "Padded coat",
      "wear item:Padded coat",
      ["Chain mail", "Padded coat worn", "Shield left", "Sword right"],
    ],
    [
      "Lion amulet",
      "wear item:Lion amulet",
      ["Chain mail worn", "Lion amulet worn", "Shield left", "Sword right"],
    ],
    ["Sword", "stow item:Sword", ["Chain mail worn", "Shield left", "Sword×2"]],
  ])("with a spare %s, /gear %s", (item, line, items) => {
    expect(pair().gear("Ann", item).and(`@Ann /gear ${line}`).items("Ann")).toEqual(items);
  });

  test("a two-handed weapon needs the left hand free, and then fills it", () => {
    const fight = pair().gear("Ann", "Pike");
    expect(fight.refusal("@Ann /gear ready item:Pike")).toMatch(/hands are full.*Shield/);
    fight.and("@Ann /gear stow item:Shield", "@Ann /gear ready item:Pike");
    expect(fight.refusal("@Ann /gear ready item:Shield")).toMatch(/hands are full.*Pike/);
  });

  test.each([
    ["wear item:Sword", /cannot be worn/],
    ["ready item:Sword", /already/],
    ["drop item:gold count:21", /only 20/],
    ["give item:Sword to:Ann", /another living/],
    ["take item:Sword", /no item in the pile/],
  ])("/gear %s is refused", (line, reason) => {
    expect(pair().refusal(`@Ann /gear ${line}`)).toMatch(reason);
  });

  test.each([
    ["ready item:Mace", "Mace"],
    ["stow item:Shield", "Shield"],
    ["drop item:Sword", "Sword"],
    ["wear item:Padded coat", "Padded coat"],
  ])("in a fight, /gear %s is the round's action, and happens on the turn", (line, item) => {
    const fight = pair().gear("Ann", "Mace").gear("Ann", "Padded coat").add("B").and(`@Ann /gear ${line}`);
    expect(fight.items("Ann")).toEqual(expect.arrayContaining(KIT));
    expect(fight.do("@Bob /pass")).toEqual([`Ann gear ${item}`, "Bob pass", "B > Ann miss"]);
    expect(fight.items("Ann")).not.toEqual(expect.arrayContaining(KIT));
  });

  test("what is in use cannot be handed over in a fight, though what is packed can", () => {
    const fight = pair().gear("Ann", "Antidote").add("B");
    expect(fight.refusal("@Ann /gear give item:Sword to:Bob")).toMatch(/in use/);
    expect(fight.and("@Ann /gear give item:Antidote to:Bob").items("Bob")).toEqual(["Antidote"]);
  });
});

describe("the pile, and passing things on", () => {
  test("what is dropped, anybody can take", () => {
    const fight = pair().and(
      "@Ann /gear drop item:Sword",
      "@Ann /gear drop item:gold count:15",
      "@Bob /gear take item:Sword",
      "@Bob /gear take item:gold count:5",
      "@Ann /gear give item:gold to:Bob",
    );
    expect([fight.items("Bob"), fight.items(), fight.state.party.gold]).toEqual([["Sword"], [], 10]);
    expect(["Ann", "Bob"].map((who) => fight.status(who).gold)).toEqual([0, 10]);
  });

  test("plain weight up to the capacity can be picked up, and no more", () => {
    const fight = pair().and("/rule grant item:Arrow count:201");
    expect(fight.refusal("@Bob /gear take item:Arrow")).toMatch(/too heavy.*20\.1.*20/);
    fight.do("@Bob /gear take item:Arrow count:200");
    for (const line of [
      "@Bob /gear take item:Arrow",
      "@Ann /gear give item:Sword to:Bob",
      "/rule grant target:Bob item:Dagger",
    ])
      expect(fight.refusal(line)).toMatch(/too heavy/);
  });

  test("one who is away can neither take nor be given anything", () => {
    const fight = pair().and("@Ann /gear drop item:Sword", "@Bob /party away");
    for (const line of ["@Bob /gear take item:Sword", "@Ann /gear give item:Shield to:Bob"])
      expect(fight.refusal(line)).toMatch(/Bob is away/);
  });

  test("/gear list shows what is carried, and the pile", () => {
    expect(pair().and("@Ann /gear drop item:Shield", "@Ann /gear list").text).toMatch(
      /Sword.*Chain mail.*pile\nShield/s,
    );
  });
});

test("/gear ready chooses the ammunition to shoot next, and the bow stays in hand", () => {
  const fight = new Fight()
    .hero("Ann", { kit: "archer" })
    .gear("Ann", "Barbed arrow", "ready", 3)
    .dummy()
    .and("@Ann /attack");
  expect(fight.items("Ann")).toEqual(
    expect.arrayContaining(["Arrow×30", "Barbed arrow×2", "Short bow right"]),
  );
});
