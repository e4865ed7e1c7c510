import { describe, expect, test } from "vitest";
import { COMMANDS, FAMILIES } from "../../commands/catalogue.js";
import { readLine } from "../../commands/frame/line.js";
import { playExamples } from "../support/examples.js";

const typed = COMMANDS.filter(({ who }) => who !== "referee");

test.each(typed)("the examples of /$name run", async (command) => {
  expect(command.examples.map((line) => readLine(line, COMMANDS).command.name)).toContain(command.name);
  for (const { line, text } of await playExamples(command))
    expect(text, line).not.toMatch(/undefined|NaN|\[object/);
});

describe("Discord's limits", () => {
  const NAME = /^[a-z][a-z0-9-]{0,31}$/;
  const DESCRIPTION = /^.{1,100}$/;

  test("there are at most 100 commands, and no name is used twice", () => {
    expect(FAMILIES.length).toBeLessThanOrEqual(100);
    for (const all of [FAMILIES, COMMANDS])
      expect(new Set(all.map(({ name }) => name)).size).toBe(all.length);
  });

  test.each(FAMILIES)("/$name keeps them", (family) => {
    const commands = family.commands.filter(({ who }) => who !== "referee");
    const texts = [family.name, family.summary];
    expect(family.summary).toMatch(DESCRIPTION);
    expect(new Set(commands.map(({ name }) => name.split(" ")[1])).size).toBeLessThanOrEqual(25);
    for (const { name, summary, options } of commands) {
      const words = name.split(" ");
      expect(words[0]).toBe(family.name);
      expect(words.length, name).toBeLessThanOrEqual(3);
      // A command that has subcommands cannot be run itself.
      expect(commands.filter((other) => other.name.startsWith(`${name} `))).toEqual([]);
      for (const word of [...words, ...Object.keys(options)]) expect(word).toMatch(NAME);
      expect(summary).toMatch(DESCRIPTION);
      const needed = Object.values(options).map(({ required }) => required);
      expect(needed.length, name).toBeLessThanOrEqual(25);
      expect(needed, `${name} has its required options first`).toEqual(needed.toSorted().reverse());
      if (words.length > 1) texts.push(words.at(-1), summary);
      for (const [option, { about, kind }] of Object.entries(options)) {
        const choices = kind.choices ?? [];
        for (const text of [about, ...choices]) expect(text, `${name} ${option}`).toMatch(DESCRIPTION);
        expect(choices.length, `${name} ${option}`).toBeLessThanOrEqual(25);
        // A choice counts for its name and for its value.
        texts.push(option, about, ...choices, ...choices);
      }
    }
    expect(texts.join("").length).toBeLessThanOrEqual(8000);
  });
});
