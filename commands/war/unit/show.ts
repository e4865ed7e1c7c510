import { findByName, fold } from "../../../engine/core/names.js";
import type { SeenUnit } from "../../../engine/view/battle.js";
import { dossierOf } from "../../../engine/view/battle-staff.js";
import { command } from "../../frame/command.js";
import { bold, bullet, heading, lines, small } from "../../frame/markup.js";
import type { Button } from "../../frame/message.js";
import { optional, required } from "../../frame/option.js";
import { flag, integer, text } from "../../options/basic.js";
import { patchOf } from "../access/editing.js";
import { JOINED, STARTED } from "../access/examples.js";
import { as, inScenario, unitName } from "../access/options.js";
import { pictureFrom, viewpointOf } from "../access/viewpoint.js";
import { contactWords, forceWords, unitWords } from "../wording/things.js";
import { cardOf, dataOf } from "./card.js";

const PAGE = 20;

export const show = command({
  name: "unit show",
  summary: "All about one of your units",
  who: "anybody",
  options: { unit: required(unitName, "Which"), as, scenario: inScenario },
  examples: [STARTED, "/unit show unit:Red Levy"],
  run(call, given) {
    const viewpoint = viewpointOf(call);
    const picture = pictureFrom(viewpoint);
    const unit = findByName(given.unit, picture.units, "unit at hand");
    const options = patchOf({ at: unit.name, as: given.as, scenario: given.scenario }) as Record<
      string,
      string
    >;
    return {
      private: {
        text: cardOf(viewpoint, picture, unit),
        buttons:
          unit.presence === "present"
            ? [[{ label: "On the map", command: "battle map", options }]]
            : undefined,
      },
      data: { ...dataOf(viewpoint, picture, unit), ...dossierOf(viewpoint.battle, unit) },
    };
  },
});

/** By force, each superior before its subordinates, with how deep it stands. */
function inCommandOrder(units: readonly SeenUnit[]): { unit: SeenUnit; depth: number }[] {
  const ids = new Set(units.map(({ id }) => id));
  const under = new Map<number | undefined, SeenUnit[]>();
  for (const unit of units.toSorted((a, b) => b.force - a.force || b.id - a.id)) {
    const superior = ids.has(unit.superior ?? 0) ? unit.superior : undefined;
    under
      .set(superior, under.get(superior) ?? [])
      .get(superior)
      ?.push(unit);
  }
  const ordered: { unit: SeenUnit; depth: number }[] = [];
  const waiting = (under.get(undefined) ?? []).map((unit) => ({ unit, depth: 0 }));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    ordered.push(next);
    for (const unit of under.get(next.unit.id) ?? []) waiting.push({ unit, depth: next.depth + 1 });
  }
  return ordered;
}

export const list = command({
  name: "unit list",
  summary: "Your units by their chain of command, or the contacts that you know of",
  who: "anybody",
  options: {
    enemy: optional(flag, "Contacts, in place of your own"),
    search: optional(text(24), "Only names that hold this"),
    page: optional(integer(1, 10_000), "Which page"),
    as,
    scenario: inScenario,
  },
  examples: [STARTED, JOINED, "@player /unit list", "@player /unit list enemy:true"],
  run(call, { enemy, search = "", page = 1 }) {
    const viewpoint = viewpointOf(call);
    const picture = pictureFrom(viewpoint);
    const fits = (name = ""): boolean => fold(name).includes(fold(search));
    const contacts = enemy ? picture.contacts.filter(({ template }) => fits(template)) : [];
    const units = enemy ? [] : inCommandOrder(picture.units.filter(({ name }) => fits(name)));
    const total = contacts.length + units.length;
    const pages = Math.max(1, Math.ceil(total / PAGE));
    const at = Math.min(page, pages);
    const paged = <Thing>(things: Thing[]): Thing[] => things.slice((at - 1) * PAGE, at * PAGE);
    const button = (label: string, change: Record<string, string>): Button => ({
      label,
      command: "unit list",
      options: { ...call.request.options, page: "1", ...change },
      stamp: "page",
    });
    const buttons = [
      ...(at > 1 ? [button("Back", { page: `${at - 1}` })] : []),
      ...(at < pages ? [button("Next", { page: `${at + 1}` })] : []),
      ...(picture.force === undefined
        ? []
        : [button(enemy ? "Own units" : "Contacts", { enemy: `${!enemy}` })]),
    ];
    const shown = paged(units);
    return {
      private: {
        text: lines(
          enemy &&
            bold(
              `Contacts of ${picture.force === undefined ? "a force: add as" : forceWords(picture, picture.force)}`,
            ),
          paged(contacts).map((one) => bullet(contactWords(viewpoint, picture, one, bold))),
          shown.map(({ unit, depth }, index) =>
            lines(
              unit.force !== shown[index - 1]?.unit.force && heading(forceWords(picture, unit.force)),
              bullet(`${"↳ ".repeat(Math.min(depth, 4))}${unitWords(viewpoint, picture, unit)}`),
            ),
          ),
          total === 0 && "There are none.",
          pages > 1 && small(`Page ${at} of ${pages}`),
        ),
        buttons: buttons.length > 0 ? [buttons] : undefined,
        replaces: call.request.pressed?.stamp === "page",
      },
      data: {
        total,
        units: shown.map(({ unit }) => dataOf(viewpoint, picture, unit)),
        contacts: paged(contacts),
      },
    };
  },
});
