import type { Edit } from "../../../engine/battle/setup/edits.js";
import { isOutOfBattle } from "../../../engine/battle/unit.js";
import { findByName, fold, listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Character } from "../../../engine/encounter/combatant.js";
import { charactersOf } from "../../../engine/encounter/roster/character.js";
import { namesIn } from "../../formats/fields/phrases.js";
import type { Look } from "../../frame/call.js";
import { bold } from "../../frame/markup.js";
import { type OptionKind, optional, required } from "../../frame/option.js";
import { text } from "../../options/basic.js";
import { suggestions } from "../../options/named.js";
import { editing } from "../access/editing.js";
import { STARTED } from "../access/examples.js";
import { unitName } from "../access/options.js";

function living({ state }: Look): Character[] {
  return charactersOf(state).filter(({ retired, status }) => !retired && status !== "dead");
}

const company: OptionKind<string> = {
  ...text(2000),
  suggest(typed, look) {
    const cut = typed.lastIndexOf(",") + 1;
    const names = [...(cut === 0 ? [{ name: "party" }, { name: "none" }] : []), ...living(look)];
    return suggestions(typed.slice(cut).trim(), names).map(({ value }) => ({
      value: `${typed.slice(0, cut)} ${value}`.trim(),
    }));
  },
};

function charactersIn(look: Look, given: string): string[] {
  const all = living(look);
  const whole = all.find(({ name }) => fold(name) === fold(given));
  if (whole) return [whole.name];
  if (fold(given) === "none") return [];
  if (all.length === 0)
    refuse("This campaign has no living character. A player makes one with /character create.");
  const parts = namesIn(given);
  const chosen =
    fold(given) === "party"
      ? all.filter(({ away }) => !away)
      : parts.map((name) => findByName(name, all, "living character"));
  return [...new Set(chosen.map(({ name }) => name))];
}

export const heroes = editing({
  name: "unit heroes",
  summary: "Say which characters travel with a unit. A turn stops when they meet the enemy hand to hand",
  options: {
    unit: required(unitName, "The unit that carries them"),
    characters: optional(company, "Names with commas between, or none; the whole party, unless stated"),
  },
  examples: [STARTED, "/unit heroes unit:Red Levy characters:Brenna"],
  change({ look, picture }, { unit: name, characters: given = "party" }) {
    const unit = findByName(name, picture.units, "unit");
    if (isOutOfBattle(unit.presence))
      refuse(`${unit.name} is ${unit.presence === "fled" ? "gone from the field" : unit.presence}.`);
    const characters = charactersIn(look, given);
    const moved = (hero: string): boolean => characters.some((one) => fold(one) === fold(hero));
    const carrying = (name: string, characters: string[]): Edit => ({
      do: "set",
      things: "units",
      names: [name],
      patch: { characters },
    });
    const left = picture.units.filter((other) => other !== unit && other.characters.some(moved));
    return {
      edits: [
        ...left.map((other) =>
          carrying(
            other.name,
            other.characters.filter((hero) => !moved(hero)),
          ),
        ),
        carrying(unit.name, characters),
      ],
      told: () => `${bold(unit.name)} carries ${listed(characters) || "no characters"}.`,
      data: { unit: unit.name, characters },
    };
  },
});
