import { isOutOfBattle } from "../../../engine/battle/unit.js";
import type { Named } from "../../../engine/core/names.js";
import type { SeenBattle } from "../../../engine/view/battle.js";
import { optional, required } from "../../frame/option.js";
import { flag } from "../../options/basic.js";
import { as, fromPicture, oneOf, suggestContacts, suggestUnits } from "../access/options.js";

/** Completes the last name of a list. */
export const unitNames = fromPicture(2000, (typed, viewpoint, picture) => {
  const before = typed.slice(0, typed.lastIndexOf(",") + 1);
  const last = typed.slice(before.length).trim();
  const living = picture.units.filter(({ presence }) => !isOutOfBattle(presence));
  const own = living.filter(({ mine }) => mine);
  const lead = before && `${before} `;
  return [
    ...[
      { value: "all", label: "all · every unit that you command" },
      { value: "idle", label: "idle · those without orders" },
    ].filter(
      ({ value }) => own.length > 0 && picture.force !== undefined && value.startsWith(typed.toLowerCase()),
    ),
    ...suggestUnits(last, viewpoint, own.length > 0 ? own : living).map(({ value, label }) => ({
      value: lead + value,
      label: lead + label,
    })),
  ];
});

export const units = required(
  unitNames,
  "Names with commas between, Archers* for all so named, all, or idle",
);

/** The last options of every order to units. */
export const REACH = { subordinates: optional(flag, "With everybody under them"), as };

export const contact = fromPicture(100, suggestContacts);

export function attacksOf({ units }: Pick<SeenBattle, "units">): Named[] {
  return [...new Set(units.flatMap(({ attacks }) => attacks.map(({ name }) => name)))].map((name) => ({
    name,
  }));
}

export const attackName = oneOf(attacksOf);
