import { fold, matches, type Named } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { compassWord } from "../../../engine/map/places.js";
import type { SeenBattle } from "../../../engine/view/battle.js";
import type { Look } from "../../frame/call.js";
import { type OptionKind, optional, type Suggestion } from "../../frame/option.js";
import { numberIn, text } from "../../options/basic.js";
import { suggestions } from "../../options/named.js";
import { contactWords } from "../wording/things.js";
import { landmarksOf, spotWords } from "./places.js";
import { eyesOf, overview, pictureFrom, type Viewpoint, viewpointOf } from "./viewpoint.js";

type Suggest = (typed: string, viewpoint: Viewpoint, picture: SeenBattle) => Suggestion[];

/** Text that a command reads once it knows whose picture it is about. It completes from that picture alone. */
export function fromPicture(max: number, suggest: Suggest): OptionKind<string> {
  return {
    ...text(max),
    suggest(typed, look) {
      const viewpoint = viewpointOf(look);
      return suggest(typed, viewpoint, pictureFrom(viewpoint));
    },
  };
}

export function oneOf(
  things: (picture: SeenBattle, viewpoint: Viewpoint) => readonly Named[],
): OptionKind<string> {
  return fromPicture(100, (typed, viewpoint, picture) => suggestions(typed, things(picture, viewpoint)));
}

const eyes: OptionKind<string> = {
  ...text(130),
  suggest: (typed, look) => suggestions(typed, eyesOf(look, overview(look))),
};

export const as = optional(eyes, "GM: whose eyes to use");

export const scenarioName: OptionKind<string> = {
  ...text(100),
  suggest: (typed, { state }: Look) => suggestions(typed, Object.values(state.scenarios)),
};

export const inScenario = optional(scenarioName, "GM: a scenario, in place of the battle");

/** The forces' names are no secret, even from somebody who has yet to join. */
export const forceName: OptionKind<string> = {
  ...text(100),
  suggest: (typed, look) =>
    suggestions(
      typed,
      overview(look)
        .battle.forces.slice(1)
        .map(({ plan }) => plan),
    ),
};

export function suggestUnits(typed: string, viewpoint: Viewpoint, units: SeenBattle["units"]): Suggestion[] {
  return suggestions(typed, units, (unit) =>
    unit.presence === "present"
      ? `${unit.number} at ${spotWords(viewpoint, unit)}`
      : unit.presence === "waiting"
        ? "yet to arrive"
        : unit.presence,
  );
}

export const unitName = fromPicture(100, (typed, viewpoint, { units }) =>
  suggestUnits(typed, viewpoint, units),
);

export function suggestContacts(typed: string, viewpoint: Viewpoint, picture: SeenBattle): Suggestion[] {
  return picture.contacts
    .filter(
      ({ contact, template = "" }) => `#${contact}`.includes(typed) || fold(template).includes(fold(typed)),
    )
    .slice(0, 25)
    .map((one) => ({ value: `#${one.contact}`, label: contactWords(viewpoint, picture, one) }));
}

/** What has been typed is offered first, or Discord would take a marker for a cell that begins its name. */
export const place = fromPicture(2000, (typed, viewpoint, picture) => {
  const before = typed.slice(0, typed.lastIndexOf(";") + 1);
  const last = typed.slice(before.length).trim();
  const found = [
    ...(/^[^#]*\d/.test(last) ? [{ value: last }] : []),
    ...suggestions(last, landmarksOf(viewpoint, picture)).slice(0, 15),
    ...suggestContacts(last, viewpoint, picture),
  ];
  const lead = before && `${before} `;
  return found.map(({ value, label }: Suggestion) => ({ value: lead + value, label: label && lead + label }));
});

/** A number, or one of some words that stand for numbers. */
function figureOr(words: Record<string, number>, min: number, max: number, must: string): OptionKind<number> {
  const named = Object.entries(words).map(([name, figure]) => ({ name, figure }));
  return {
    type: "text",
    read(given) {
      const [word, another] = matches(given, named);
      const figure = word && !another ? word.figure : numberIn(given.replace(/°$/, ""));
      return Number.isInteger(figure) && figure >= min && figure <= max ? figure : refuse(`must be ${must}`);
    },
    suggest: (typed) =>
      suggestions(
        typed,
        named.filter(({ name }) => name.length > 2),
      ),
  };
}

export const speed = figureOr(
  { sneak: 50, walk: 100, jog: 200, sprint: 300 },
  1,
  65_535,
  "sneak, walk, jog, sprint or a percentage of a walk",
);

const WINDS = [0, 45, 90, 135, 180, 225, 270, 315].flatMap((degrees) => [
  [compassWord(degrees), degrees],
  [compassWord(degrees).replace(/orth|outh|ast|est|-/g, ""), degrees],
]);

export const facing = figureOr(
  Object.fromEntries(WINDS),
  0,
  360,
  "a point of the compass, or degrees from 0 to 360",
);
