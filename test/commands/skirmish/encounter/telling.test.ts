import { expect, test } from "vitest";
import { Fight } from "../../../support/fight.js";

const trio = () => new Fight().hero("Ann").hero("Bob").hero("Cy");

test("an ambush sprung on a waiting party asks the table to press Go, and costs one line of the round", () => {
  const fight = trio().dummy().and("/encounter start ambush:foes");
  expect(fight.text).toMatch(/Ambush![\s\S]*Round 1\. Nobody needs to declare: press Go\./);
  fight.round();
  expect(fight.text.match(/.*off guard[^.]*\./g)).toEqual([
    "Ann, Bob and Cy are off guard, and lose the turn.",
  ]);
});

test("an effect that comes to several alike, or leaves them, is one line; one that differs has its own", () => {
  const fight = trio().afflict("Cy", "blind").and("/effect apply effect:blind target:party");
  expect(fight.text).toMatch(/Ann and Bob: blind takes hold\.\n.*Cy: blind is renewed\./);
  expect(fight.and("/effect remove effect:blind target:party").text).toContain("Ann, Bob and Cy: blind ends");
});

test("the GM is told the very line that brings a draft on", () => {
  const fight = trio().add("Orc", "draft:Old Mill");
  expect(fight.do(/\/encounter start.*/.exec(fight.text)[0])).toContain("Orc joined");
});

test.each([
  ["reduce-magic", "deals a quarter of the magical damage"],
  ["reduce-damage", "deals a quarter of the damage"],
])("a spell under %s is told by that condition", (condition, words) => {
  const fight = new Fight().hero("Ann").teach("Ann", "Bolt").dummy();
  fight.afflict("Ann", { name: "hex", conditions: [condition] }).do("@Ann /cast spell:Bolt", { damage: 1 });
  expect(fight.text).toContain(`Ann ${words} (hex).`);
});

test.each([
  ["lethal", /has fallen.*\/character create.*\/rule revive/],
  ["downed", /is down.*\/rule heal/],
])("after a wipe under %s, an attack is told the way on", (death, advice) => {
  const fight = new Fight(`death:${death}`).hero("Ann").dummy().and("/rule damage target:Ann amount:99");
  expect(fight.refusal("@Ann /attack")).toMatch(advice);
});
