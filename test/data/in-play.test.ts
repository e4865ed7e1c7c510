import { expect, test } from "vitest";
import { SHIPPED } from "../../bot/shipped.js";
import { Table } from "../support/table.js";

const abilities = Object.values(SHIPPED.entries).filter(({ kind }) => kind === "ability");
const AILMENTS = ["poison", "frostbite", "fatigue", "dazzled", "withering", "paranoia"];

test("every shipped spell, skill and item does something in a fight", async () => {
  for (const ability of abilities) {
    const { name, type, revive, target } = ability;
    const table = new Table({
      shipped: {
        ...SHIPPED,
        entries: { ...SHIPPED.entries, [`ability:${name.toLowerCase()}`]: { ...ability, chance: 100 } },
      },
    });
    await table.say(
      "@ana /character create name:Ana hardiness:18 charisma:20 kit:fighter",
      "@bo /character create name:Bo hardiness:18 charisma:20 kit:mage",
      "/encounter add name:Dummy hp:1000 size:-10 offence:-100",
      `/rule grant target:Ana ${type === "item" ? "item" : "ability"}:${name}`,
      "/rule damage target:Ana amount:5",
      ...(ability.restore ? ["/rule set target:Bo stat:mp value:0"] : []),
      `/rule damage target:Bo amount:${revive ? 18 : 5}`,
      ...(ability.cures.length > 0
        ? AILMENTS.map((effect) => `/effect apply effect:${effect} target:Bo`)
        : []),
    );
    const friendly = ability.aim === "friend" || ability.heal || ability.cures.length > 0;
    const aim = target === "self" || target === "side" ? "" : `target:${friendly ? "Bo" : "Dummy"}`;
    await table.say("/encounter hold", `@ana /${type === "spell" ? "cast" : "use"} ${name} ${aim}`);
    if (ability.windUp) await table.say("/encounter resolve");
    const { events } = await table.say("/encounter resolve");
    const at = events.findIndex((event) => event.type === "ability" && event.name === name);
    expect(at, name).toBeGreaterThan(0);
    const { type: followed, attacker } = events[at + 1];
    expect(followed === "blow" ? attacker : followed, name).toMatch(
      /^(Ana|change|save|effect|effect-end|rise)$/,
    );
  }
});
