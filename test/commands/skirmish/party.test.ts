import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

const trio = () => new Fight("absent:pass").hero("Ann").hero("Bob").hero("Cy");
const turns = (fight: Fight) =>
  fight
    .round()
    .map((line) => line.split(" ")[0])
    .join(" ");

describe("who is in a fight", () => {
  test("those with the party, in the marching order that was set before it", () => {
    expect(turns(trio().and("/party order names:Cy place:2").add("B"))).toBe("Ann Cy Bob B");
  });

  test.each(["@Ann /party away", "/encounter start with:Bob, Cy"])(
    "after %s, Ann is left out, and joins late at the rear",
    (line) => {
      const fight = trio().and(line).add("B");
      expect(turns(fight)).toBe("Bob Cy B");
      expect(fight.refusal("@Ann /attack")).toMatch(/\/party join/);
      expect(turns(fight.and("@Ann /party join"))).toBe("Bob Cy Ann B");
      expect(turns(fight.and("/encounter end").add("C"))).toBe("Ann Bob Cy C");
    },
  );

  test("a character made in mid-fight joins at the rear", () => {
    expect(turns(trio().add("B").hero("Di"))).toBe("Ann Bob Cy Di B");
  });
});

describe("time outside fights", () => {
  test.each(["travel steps:1", "rest", "exit"])("/party %s is the GM's, and not for mid-fight", (line) => {
    expect(trio().refusal(`@Ann /party ${line}`)).toMatch(/Only the GM/);
    expect(trio().add("B").refusal(`/party ${line}`)).toMatch(/in a fight/);
  });

  test("none passes for one who is away", () => {
    const fight = trio().afflict("party", "poison").and("@Ann /party away", "/party travel steps:3");
    expect(["Ann", "Bob"].map((who) => fight.status(who).hp)).toEqual([18, 15]);
  });

  test("a rest mends characters and allies, but not the dead; an exit mends nobody", () => {
    const fight = trio()
      .add("Pal", "side:ally")
      .and("/rule damage target:Ann, Pal amount:9", "/rule damage target:Bob amount:18");
    const hp = (line: string) => ["Ann", "Pal", "Bob"].map((who) => fight.and(line).status(who).hp);
    expect([hp("/party exit"), hp("/party rest")]).toEqual([
      [9, 91, 0],
      [18, 100, 0],
    ]);
  });

  test("10,000 steps are told in one short message", () => {
    const fight = trio()
      .gear("Ann", "Ring of mending", "wear")
      .afflict("Ann", { name: "blisters", expiry: "rest", hp: -1, modulo: 8 });
    expect(fight.do("/party travel steps:10000")).toEqual(["time 10000", "Ann hp -1250", "Ann hp +1249"]);
    expect(fight.text.length).toBeLessThan(300);
  });
});
