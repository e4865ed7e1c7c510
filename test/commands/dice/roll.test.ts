import { describe, expect, test } from "vitest";
import { amountSchema, readAmount, rollAmount, rollTerm } from "../../../engine/core/amount.js";
import { parseNotation } from "../../../engine/core/notation.js";
import { Table } from "../../support/table.js";

/** Rolls with scripted dice, written `face/sides`, all of which must be used. */
function totals(text, script) {
  const dice = script
    .split(" ")
    .filter(Boolean)
    .map((die) => die.split("/").map(Number));
  const { term, repeats } = parseNotation(text);
  const rolls = rollTerm(
    term,
    (asked) => {
      const [face, sides] = dice.shift();
      expect(asked).toBe(sides);
      return face;
    },
    repeats,
  );
  expect(dice).toEqual([]);
  return rolls.map(({ total }) => total);
}

describe("notation", () => {
  test.each([
    ["d20", "13/20", 13],
    ["D20+5+D6", "13/20 2/6", 20],
    ["d%", "100/100", 100],
    ["+d20+5", "1/20", 6],
    ...[..."-−–—‐－"].map((minus) => [`1d6 ${minus} 1`, "4/6", 3]),
    [" 2 d 6+ 1 ", "4/6 5/6", 10],
    ["(1d4+1)*2", "3/4", 8],
    ["1d4+1*2", "3/4", 5],
    ["10-d4-1", "3/4", 6],
    ["-d6/2", "3/6", -2],
    ["2d20kh1", "4/20 17/20", 17],
    ["2d20kl1", "4/20 17/20", 4],
    ["4d6 k3", "1/6 5/6 3/6 6/6", 14],
    ["4d6dl1", "2/6 5/6 2/6 6/6", 13],
    ["4d6dh1", "2/6 5/6 2/6 6/6", 9],
    ["d20 adv", "4/20 17/20", 17],
    ["d20+d4+5 dis", "4/20 17/20 2/4", 11],
    ["d20+d4 adv", "4/20 17/20 2/4", 19],
    ["1d20+5+1d4 dis", "4/20 17/20 2/4", 11],
    ["d4+d20+5 with advantage", "2/4 4/20 17/20", 24],
    ["d20+d4adv", "4/20 1/4 3/4", 7],
    ["4d6d1", "2/6 5/6 2/6 6/6", 13],
    ["２ｄ６＋３", "4/6 5/6", 12],
    ["1W20", "13/20", 13],
    ["2к6", "4/6 5/6", 9],
    ["3d6x10", "1/6 2/6 3/6", 60],
    ["2d6ro<3", "2/6 1/6 3/6", 4],
    ["2d6ro<=3", "2/6 1/6 3/6 6/6", 7],
    ["4d6mi2", "1/6 1/6 2/6 6/6", 12],
    ["2d6ma5", "1/6 6/6", 6],
    ["3d6!", "6/6 6/6 1/6 2/6 3/6", 18],
    ["3d6e6", "6/6 5/6 1/6 2/6", 14],
    ["2d6!>4", "5/6 4/6 1/6", 10],
    ["4df+1", "1/3 1/3 2/3 3/3", 0],
    ["2d6[fire] # trap", "3/6 4/6", 7],
    ["d20+5 ! climbing", "20/20", 25],
    ["d20 ! even odds", "20/20", 20],
    ["3d6! # fuse", "6/6 1/6 1/6 1/6", 9],
  ])("%s with %s is %i", (text, script, total) => {
    expect(totals(text, script)).toEqual([total]);
  });

  test.each(["6 4d6k3", "6x 4d6k3", "6X4d6k3"])("%s is six rolls", (text) => {
    const script = [1, 2, 3, 4, 5, 6].map((face) => `1/6 ${face}/6 ${face}/6 ${face}/6`).join(" ");
    expect(totals(text, script)).toEqual([3, 6, 9, 12, 15, 18]);
  });
});

describe("amounts", () => {
  test("one without dice is a number", () => {
    expect(["(2+3)*2", "-0", " 2d6 "].map(readAmount)).toEqual([10, 0, "2d6"]);
  });

  test.each(["d6/0", "6/(d4-1)", "6/1df", "1000001", "1000d2000", "3x d6", "2d6 a round"])(
    "%s is refused before it can stop a round",
    (text) => {
      expect(amountSchema.safeParse(text).success).toBe(false);
    },
  );

  test("one that keeps exploding stops at the thousandth die", () => {
    expect(rollAmount(readAmount("d6!"), () => 6)).toBe(6000);
  });
});

describe("/roll", () => {
  test("tells the channel the total, the comment and the working", async () => {
    const answer = await new Table().say("@ana /roll 2d1[fire] - 5 # trap");
    expect(answer.data.total).toBe(-3);
    expect(answer.private).toBeUndefined();
    expect(answer.text).toBe("🎲 @ana rolls 2d1[fire] - 5 (trap): −3\n  [1, 1] [fire] − 5");
  });

  test.each(["stealth", "disarm the trap", "hit goblin 2", "скрытность"])(
    "takes “%s” for a comment",
    async (words) => {
      expect((await new Table().say(`/roll d1+5 ${words}`)).text).toContain(`d1+5 (${words}): 6`);
    },
  );

  test("a thousand dice are all counted, in one short message", async () => {
    for (const dice of ["1000d1", "20x 50d1"]) {
      const { data, text } = await new Table().say(`/roll ${dice}`);
      expect(data.total).toBe(1000);
      expect(text.length).toBeLessThan(1000);
    }
  });

  test.each([
    ["20 500d100", /at most 1,000/],
    ["1001d6", /at most 1,000/],
    ["9999999d999999999", /1,000,000 sides/],
    ["999d6!>0", /never stop/],
    ["999d6!>1", /kept exploding/],
    ["1d0", /1 to 1,000,000 sides/],
    ["0d6", /at least one/],
    ["1/0", /divides by zero/],
    ["2d6 + banana", /“banana” cannot be read/],
    ["2d20+5 d1", /could mean/],
    ["d20+5 d4", /could mean/],
    ["d20 stealth +5", /put # before/],
    ["d20+5 stealth adv", /put # before/],
    ["4d6 drop lowest", /put # before/],
    ["2d6 fire and d4 cold", /put # before/],
    ["2d6 3", /“3” cannot be read/],
    ["1.5d6", /cannot be read/],
    ["(d6", /stop too soon/],
    ["2d6k3", /only 2 dice/],
    ["4d6k3dl1", /two rules/],
    ["21x d6", /1 to 20 times/],
    ["999999999*999999999", /too large/],
    ["(".repeat(400), /300 characters/],
  ])("refuses %s", async (dice, why) => {
    expect(await new Table().refusal(`/roll ${dice}`)).toMatch(why);
  });

  test("nobody's rolls, and no secret roll, move anybody's open dice", async () => {
    const [quiet, busy] = [new Table(), new Table()];
    const seen = [];
    for (let n = 0; n < 3; n++) {
      await busy.say("@bo /roll d1000000", "@ana /roll d1000000 secret:true");
      seen.push((await quiet.say("@ana /roll d1000000")).data.total);
      expect((await busy.say("@ana /roll d1000000")).data.total).toBe(seen.at(-1));
    }
    expect(new Set(seen).size).toBe(3);
  });

  test("a secret roll is told to the roller alone, and its row is closed to players", async () => {
    const table = new Table();
    const answer = await table.say("@ana /roll d1+6 secret:true");
    expect(answer.public).toBeUndefined();
    expect(answer.text).toContain(": 7");
    expect([...table.session.store.log.of(1).rows()]).toMatchObject([
      { open: false, line: "/roll d1+6 → 7 (secret)" },
    ]);
  });
});
