import { capital, findByName } from "../../../../engine/core/names.js";
import { columnName, countCells } from "../../../../engine/map/cells.js";
import type { Button, Message, Picker } from "../../../frame/message.js";
import { landmarksOf, mapsOf, spotAt, spotWords } from "../../access/places.js";
import { contactWords } from "../../wording/things.js";
import { can, nearestFirst, transportsOf } from "./deeds.js";
import { type Chosen, type Draft, MENU } from "./step.js";

export const AIMED = ["move", "attack", "charge", "bombard", "breach", "mount"] as const;
export const PACES = ["sneak", "walk", "jog", "sprint"] as const;

const MOST_CONTACTS = 50;

/** How far an order has been put together, beyond its units. */
export interface AimQuestion {
  do: (typeof AIMED)[number];
  with?: string;
  speed?: (typeof PACES)[number];
  engage?: boolean;
  /** Once a cell is wanted. */
  map?: string;
  column?: string;
}

/** The last steps: at whom, or where. Their answer gives the order. */
export function askAim(draft: Draft, aim: AimQuestion): Message {
  if (aim.do === "move" || aim.do === "bombard") return askPlace(draft, aim);
  const { context, step, whom, title } = draft;
  const ask = (
    prompt: string,
    command: string,
    option: string,
    choices: Picker["choices"],
    more?: Chosen,
  ): Message =>
    step.ask(
      `${title}: ${prompt.toLowerCase()}`,
      step.button(prompt, command, { ...whom, ...more }),
      option,
      choices,
      [[step.button("Back", MENU, whom)]],
    );
  const named = ({ name }: { name: string }): Picker["choices"][number] => ({ label: name, value: name });
  if (aim.do === "mount")
    return ask("Mount what?", "order mount", "transport", transportsOf(draft).map(named));
  if (aim.do === "breach") {
    const walls = context.picture.walls.filter(({ name }) => can(draft, { do: "breach", wall: name }));
    return ask("Breach what?", "order breach", "wall", walls.map(named));
  }
  const charge = aim.do === "charge" || undefined;
  const targets = contactChoices(draft, (contact) => can(draft, { do: "attack", contact, charge }));
  return ask(charge ? "Charge whom?" : "Attack whom?", "order attack", "target", targets, { charge });
}

function contactChoices(draft: Draft, fits: (contact: number) => boolean = () => true): Picker["choices"] {
  const { context } = draft;
  return nearestFirst(draft, context.picture.contacts)
    .slice(0, MOST_CONTACTS)
    .filter(({ contact }) => fits(contact))
    .map((one) => ({ label: contactWords(context, context.picture, one), value: one.name }));
}

function askPlace(draft: Draft, { map, column, ...aim }: AimQuestion): Message {
  const { context, step, whom, title } = draft;
  const moving = aim.do === "move";
  // Whoever only presses buttons expects troops on the march to fight what they meet.
  const { speed, engage = true } = aim;
  const again = (label: string, change: Chosen = {}): Button =>
    step.button(label, MENU, { ...whom, ...aim, ...change });
  const order = (prompt: string): Button =>
    step.button(prompt, `order ${aim.do}`, { ...whom, ...(moving ? { speed, engage } : { with: aim.with }) });
  const [option, maps] = [moving ? "to" : "at", mapsOf(context)];
  const deed = `${title}: ${moving ? "move to" : `fire ${aim.with ?? "a volley"} at`}`;
  if (map) {
    const sheet = findByName(map, maps, "map of this battle");
    const { columns, rows } = countCells(sheet);
    const labels = column
      ? Array.from({ length: rows }, (_, row) => `${column}${row + 1}`)
      : Array.from({ length: columns }, (_, at) => columnName(at));
    const cells = labels.map((label) => ({
      label,
      value: column && sheet.id !== maps[0].id ? `${label} on ${sheet.name}` : label,
    }));
    return column
      ? step.ask(`${deed} which cell?`, order("The cell"), option, cells, [[again("Back", { map })]])
      : step.ask(`${deed} a cell in which column?`, again("The column", { map }), "column", cells, [
          [again("Back")],
        ]);
  }
  const own = new Set(draft.units.map(({ name }) => name));
  const landmarks = (picture: Draft["context"]["picture"]): Picker["choices"] =>
    landmarksOf(context, picture).map(({ name, place }) => ({
      label: name,
      value: name,
      hint: spotWords(context, spotAt(context, place)),
    }));
  const friends = nearestFirst(
    draft,
    context.picture.units.filter(({ name }) => moving && !own.has(name)),
  );
  const sites = landmarks({ ...context.picture, units: [] });
  const places = [
    ...sites,
    ...contactChoices(draft),
    ...landmarks({ ...context.picture, units: friends.slice(0, 20) }).slice(sites.length),
  ];
  const chosen = (button: Button, on: boolean): Button => ({ ...button, tone: on ? "primary" : undefined });
  const paces = PACES.map((pace) => chosen(again(capital(pace), { speed: pace }), pace === speed));
  const manner = `, ${speed ? `at a ${speed}` : "at their usual pace"}, ${engage ? "fighting what they meet" : "stopping for nothing"}`;
  return step.ask(
    `${deed} ${moving ? `where${manner}` : "which place"}?`,
    order("The place"),
    option,
    places,
    [
      moving ? [...paces, again(engage ? "Don't stop" : "Fight on the way", { engage: !engage })] : [],
      [
        ...maps
          .slice(0, 4)
          .map(({ name }) => again(maps.length > 1 ? `A cell on ${name}` : "A cell", { map: name })),
        step.button("Back", MENU, whom),
      ],
    ],
  );
}
