import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { customId, pressOf } from "../../../../bot/discord/render/custom-id.js";
import { fit } from "../../../../bot/discord/render/fit.js";
import * as markup from "../../../../commands/frame/markup.js";
import { tidy } from "../../../../engine/core/names.js";
import { checkMessage } from "../../../support/discord/limits.js";
import { shownText, stylesIn } from "../../../support/discord/screen.js";

const { block, bold, bullet, code, heading, italic, lines, quote, small, struck } = markup;
const ID = "123456789012345678";
const PIECES = [
  ..."*_~|`\\[]()<>@#-:. a1😀",
  ...[
    "**",
    "```",
    "-# ",
    "# ",
    "> ",
    ">>> ",
    "- ",
    "1. ",
    "||",
    "@everyone",
    "@here",
    "http://b.c",
    "[a](http://b)",
  ],
  ...[
    `<@${ID}>`,
    `<@&${ID}>`,
    `<#${ID}>`,
    "<t:1:R>",
    `<:x:${ID}>`,
    `</attack:${ID}>`,
    "<id:guide>",
    "<https://b.c>",
  ],
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => tidy(pieces.join("")))
  .filter(Boolean);
const markdown = (text: string) => fit(text).content;

describe("users' text", () => {
  test("reads as it was typed, with no style, link or mention", () => {
    fc.assert(
      fc.property(hostile, hostile, (first, second) => {
        const sent = markdown(lines(first, second));
        expect([shownText(sent), stylesIn(sent)]).toEqual([`${first}\n${second}`, []]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test.each([
    ["strong", bold],
    ["em", italic],
    ["strikethrough", struck],
    ["inlineCode", code],
    ["codeBlock", block],
    ["heading", heading],
    ["subtext", small],
    ["blockQuote", quote],
  ])("cannot break out of %s", (style, styled) => {
    fc.assert(
      fc.property(hostile, (text) => {
        const sent = markdown(styled(text));
        expect([shownText(sent), stylesIn(sent)]).toEqual([text, [style]]);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test("makes no invite and no emoji", () => {
    expect(markdown("discord.gg/abc :skull:")).toBe("discord\u200b.gg/abc \\:skull:");
  });
});

test("the wording's own marks become Discord's", () => {
  const mentions = [markup.userMention(ID), markup.roleMention(ID), markup.channelMention(ID)].join(" ");
  expect(
    markdown(
      lines(bullet(`${bold("a ")}b`), mentions, markup.time(60_000), block("x\n\ny"), bold(bold("c"))),
    ),
  ).toBe(`- **a** b\n<@${ID}> <@&${ID}> <#${ID}>\n<t:60:f> (<t:60:R>)\n\`\`\`\nx\n\ny\n\`\`\`\n**c**`);
});

describe("a long text", () => {
  const numbered = (count: number) =>
    Array.from({ length: count }, (_, at) => `Line ${at} of a very long round`);

  test("is measured after it is escaped", () => {
    expect(fit("a".repeat(999) + "\n".padEnd(1001, "a")).more).toEqual([]);
    expect(fit("a".repeat(999) + "\n".padEnd(1001, "*")).more).not.toEqual([]);
  });

  test("goes on in embeds, whole", () => {
    const { content, more, abridged } = fit(lines(numbered(260)));
    expect([[content, ...more].join("\n"), more.length, abridged]).toEqual([lines(numbered(260)), 2, false]);
  });

  test("beyond that, shows its start and its end", () => {
    const { content, more, abridged } = fit(lines(numbered(1000)));
    expect(abridged).toBe(true);
    expect(content).toMatch(/^Line 0 /);
    expect(more[1]).toMatch(/attached.*Line 999 of a very long round$/s);
  });

  test("keeps small print with its line, and closes a block where it is divided", () => {
    for (let length = 20; length < 30; length++) {
      expect(fit(lines(numbered(70).flatMap((line) => [line, small("x".repeat(length))]))).more[0]).toMatch(
        /^Line/,
      );
    }
    const { content, more } = fit(block(lines(numbered(100))));
    expect([content, ...more].map(stylesIn)).toEqual([["codeBlock"], ["codeBlock"]]);
  });

  test("names those whom it pings in the content, since an embed pings nobody", () => {
    expect(fit(lines(numbered(100), markup.userMention(ID)), [ID]).content).toContain(`<@${ID}>`);
  });

  test("always fits, and loses nothing unless it says so", () => {
    const line = fc.tuple(
      hostile,
      fc.integer({ min: 1, max: 400 }),
      fc.constantFrom(String, bold, block, small),
    );
    fc.assert(
      fc.property(fc.array(line, { minLength: 1, maxLength: 8 }), (parts) => {
        const text = lines(parts.map(([piece, times, style]) => style(piece.repeat(times))));
        const { content, more, abridged } = fit(text);
        checkMessage({ content, embeds: more.map((description) => ({ description })) }, []);
        const squeezed = (words: string) => words.replace(/\s/g, "");
        if (!abridged)
          expect(squeezed([content, ...more].map((part) => shownText(part)).join(""))).toBe(
            squeezed(markup.plainText(text)),
          );
      }),
      { seed: 3, numRuns: 60 },
    );
  });
});

test("a press comes back from its id, whatever is in it and however long it is", () => {
  const value = fc.string({ unit: fc.constantFrom("|", "%", "%7C", "#", "a", "é"), maxLength: 80 });
  fc.assert(
    fc.property(value, value, fc.nat(29), (target, choice, slot) => {
      const id = customId(slot, { command: "cast", stamp: "1.2", options: { target } }, "spell");
      expect(id.length).toBeLessThanOrEqual(100);
      expect(pressOf(id, choice)).toEqual({
        command: "cast",
        stamp: "1.2",
        options: { target, spell: choice },
      });
    }),
    { seed: 4 },
  );
});
