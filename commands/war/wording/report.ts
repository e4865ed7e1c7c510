import { type BattleEventType, isPlanning } from "../../../engine/battle/events.js";
import { timeOfDay } from "../../../engine/battle/ground/daylight.js";
import type { Seat } from "../../../engine/battle/orders/order.js";
import type { Turn } from "../../../engine/battle/storage/history.js";
import { lengthWords } from "../../../engine/map/measures.js";
import {
  type Onlooker,
  pictureOf,
  type SeenBattle,
  type SeenContact,
  type SeenUnit,
} from "../../../engine/view/battle.js";
import type { Report } from "../../../engine/view/battle-report.js";
import { type Concern, reportOf, type SeenBattleEvent } from "../../../engine/view/battle-report.js";
import { forceSeen, seatName } from "../../../engine/view/battle-staff.js";
import { bold, bullet, lines, small } from "../../frame/markup.js";
import type { Card, Message } from "../../frame/message.js";
import { carded } from "../../frame/message.js";
import { some } from "../../library/account.js";
import { counted, dotted, figure } from "../../wording/phrases.js";
import type { LoadedBattle } from "../access/load-battle.js";
import { picturesOf } from "../battle/scene.js";
import { tellerFor } from "./events.js";
import { outcomeWords } from "./outcome.js";
import { clock, contactWords, forceWords, isAutomatic, objectiveWords } from "./things.js";

/** Lines of each part of a report; the history has the rest. */
const SHOWN = 8;
const NEWS_SHOWN = 5;
/** A report sums these up, or shows them on its picture. */
const ROUTINE = new Set<BattleEventType>(["fired", "losses", "contact-lost", "ordered", "note"]);
/** The umpire has the truth of these. */
const SCOUTING = new Set<BattleEventType>(["sighted", "learned", "contact-destroyed", "report"]);
/** The gravest first. */
const GRAVE: BattleEventType[] = [
  "order-failed",
  "objective-lost",
  "taken",
  "breached",
  "depot-destroyed",
  "destroyed",
  "surrendered",
  "reinforced",
  "routed",
  "relation",
  "gate-opened",
  "contact-destroyed",
  "sighted",
  "out-of-ammunition",
  "rallied",
  "charged",
];

export interface Briefing {
  loaded: LoadedBattle;
  onlooker: Onlooker;
  seats: readonly Seat[];
  /** The last turn, and its number. Before the first, an empty one and 0. */
  turn: Turn;
  number: number;
}

export function capped<Thing>(
  things: readonly Thing[],
  words: (thing: Thing) => string,
  rest: string,
  most = SHOWN,
): string[] {
  const shown = things.slice(0, things.length > most + 1 ? most : undefined).map((one) => bullet(words(one)));
  return shown.length < things.length
    ? [...shown, small(`and ${figure(things.length - most)} more: ${rest}`)]
    : shown;
}

function part(title: string, body: readonly string[]): string | false {
  return body.length > 0 && lines(bold(title), body);
}

const CONCERNS: Record<Concern, string> = {
  retreating: "Fleeing",
  shaken: "Near to breaking",
  "out-of-ammunition": "Out of ammunition",
  exhausted: "Exhausted",
  "no-orders": "Without orders",
};
const CAUSES: Partial<Record<Concern, BattleEventType>> = {
  retreating: "routed",
  "out-of-ammunition": "out-of-ammunition",
};

/** What needs a decision, then what happened, then where things stand. */
export function reportFor({ loaded, onlooker, seats, number, turn }: Briefing): Message {
  const { battle } = loaded;
  const [picture, report] = [pictureOf(battle, onlooker, seats), reportOf(battle, turn, onlooker, seats)];
  const [tell, umpire] = [tellerFor(loaded, picture), onlooker.force === undefined];
  const isLetter = ({ type }: SeenBattleEvent): boolean => type === "dispatch" || type === "note";
  const letters = [...report.urgent, ...report.events].filter(isLetter);
  const isCollapse = ({ type }: SeenBattleEvent): boolean => type === "gave-up";
  const collapses = [...report.urgent, ...report.events].filter(isCollapse);
  const urgent = report.urgent.filter((one) => !isLetter(one) && !isCollapse(one));
  const steered = picture.units.some((unit) => unit.mine && isAutomatic(unit));
  const news = withoutResightings(report.events.filter((one) => !isCollapse(one))).filter(
    ({ type }) => !ROUTINE.has(type) && !(umpire && SCOUTING.has(type)) && (steered || !isPlanning({ type })),
  );
  const enemies = mostPressing(picture);
  const concerns = umpire || battle.outcome ? [] : untold(report.concerns, urgent);
  const standings = picture.forces.flatMap(({ number, objective }) => {
    const aim =
      objective && !battle.outcome && `${umpire ? "It" : "You"} must ${objectiveWords(loaded, objective)}`;
    const strength = strengthWords(picture, number);
    return strength ? [strength, aim].filter(Boolean).join(". ") : [];
  });
  const prizes = picture.markers.flatMap(({ name, prize }) =>
    prize && battle.full
      ? `${name} ${prize.points} (${prize.holder ? forceWords(picture, prize.holder) : "nobody’s"})`
      : [],
  );
  const sections = [
    lines(collapses.map(tell), battle.outcome && outcomeWords(battle)),
    part(umpire || battle.outcome ? "Chief events" : "For your decision", [
      ...capped(letters, tell, "/battle history", 3 * SHOWN),
      ...capped(gravestFirst(urgent, SHOWN), tell, "/battle history"),
      ...concerns.map(({ concern, units }) => bullet(`${CONCERNS[concern]}: ${some(units, 10)}`)),
    ]),
    part("The fighting", fighting(report.events, picture)),
    part("Other news", capped(gravestFirst(news, NEWS_SHOWN), tell, "/battle history", NEWS_SHOWN)),
    !battle.outcome &&
      part(
        "Contacts",
        capped(enemies, (one) => contactWords(loaded, picture, one, bold), "/unit list enemy:true"),
      ),
    lines(
      prizes.length > 0 && small(`Points: ${some(prizes, SHOWN)}`),
      standings.slice(0, SHOWN).map(small),
      standings.length > SHOWN &&
        small(`and ${counted(standings.length - SHOWN, "more force")}: /force list`),
    ),
  ];
  const card: Card = {
    title: dotted(
      onlooker.force === undefined ? battle.rules.name : seatName(battle, onlooker),
      number > 0 ? `turn ${number}` : "before the first turn",
      clock(battle.second),
    ),
    accent: umpire ? "gm" : urgent.length > 0 ? "bad" : "fight",
    sections: sections.flatMap((text) => text || []).map((text, at) => ({ text, ruled: at > 0 })),
    footnote: conditionsWords(loaded),
  };
  return carded(card, { files: picturesOf(loaded, picture) });
}

/** The hour and the weather, in a battle that has either. */
function conditionsWords({ battle, measures }: LoadedBattle): string | undefined {
  const { rules, second, sightLimit } = battle;
  const now = timeOfDay(rules, second);
  if (now === undefined && !rules.weather) return undefined;
  const hour = now !== undefined && `It is ${clock(Math.floor(now / 60))}`;
  return dotted(hour, rules.weather, `sight reaches ${lengthWords(sightLimit, measures)}`);
}

/** An enemy that has been in sight earlier in the turn is no news when it is seen again. */
function withoutResightings(events: readonly SeenBattleEvent[]): SeenBattleEvent[] {
  const seen = new Set<string | undefined>();
  return events.filter(({ type, enemy }) => {
    const again = type === "sighted" && seen.has(enemy);
    if (type === "sighted" || type === "contact-lost") seen.add(enemy);
    return !again;
  });
}

/** The concerns that the turn's urgent news has not told already. */
function untold(concerns: Report["concerns"], urgent: readonly SeenBattleEvent[]): Report["concerns"] {
  const shown = gravestFirst(urgent, SHOWN).slice(0, SHOWN);
  return concerns.flatMap(({ concern, units }) => {
    const told = shown.filter(({ type }) => type === CAUSES[concern]).map(({ unit }) => unit);
    const rest = units.filter((name) => !told.includes(name));
    return rest.length > 0 ? { concern, units: rest } : [];
  });
}

/** If not all can be shown, the gravest come first. Either part stays in the order in which it happened. */
function gravestFirst(events: readonly SeenBattleEvent[], most: number): SeenBattleEvent[] {
  const gravity = ({ type }: SeenBattleEvent): number => GRAVE.length - GRAVE.indexOf(type);
  const ranked = events.filter(({ type }) => GRAVE.includes(type)).sort((a, b) => gravity(b) - gravity(a));
  const shown = new Set(
    [...new Set([...ranked, ...events])].slice(0, events.length > most + 1 ? most : undefined),
  );
  return [...events.filter((one) => shown.has(one)), ...events.filter((one) => !shown.has(one))];
}

/** Those in sight, the nearest to the middle of the commander's own units first; then the freshest. */
function mostPressing({ units, contacts }: SeenBattle): SeenContact[] {
  const own = units.filter(({ mine, presence }) => mine && presence === "present");
  const middle = (axis: "x" | "y"): number =>
    own.reduce((sum, unit) => sum + unit[axis], 0) / (own.length || 1);
  const [x, y] = [middle("x"), middle("y")];
  const away = (one: SeenContact): number => Math.hypot(one.x - x, one.y - y);
  const staleness = ({ inSight, age }: SeenContact): number => (inSight ? -1 : age);
  return contacts
    .filter(({ relation }) => relation !== "friend")
    .sort((a, b) => staleness(a) - staleness(b) || away(a) - away(b));
}

/** Each unit's losses and kills, the costliest first. */
function fighting(events: readonly SeenBattleEvent[], picture: SeenBattle): string[] {
  const [umpire, left] = [
    picture.force === undefined,
    new Map(picture.units.map((one) => [one.name, one.number])),
  ];
  const tallies = new Map<string, { unit: string; lost: number; kills: number }>();
  for (const { type, unit, count = 0, kills = 0 } of events) {
    if (unit === undefined || (type !== "fired" && type !== "losses")) continue;
    const tally = tallies.get(unit) ?? { unit, lost: 0, kills: 0 };
    tallies.set(unit, tally);
    if (type === "losses") tally.lost += count;
    else tally.kills += kills;
  }
  const fruitless = [...tallies.values()].flatMap(({ unit, lost, kills }) => (lost + kills > 0 ? [] : unit));
  const telling = capped(
    [...tallies.values()]
      .filter(({ lost, kills }) => lost + kills > 0)
      .sort((a, b) => b.lost - a.lost || b.kills - a.kills),
    ({ unit, lost, kills }) => {
      const deeds = [
        lost > 0 && `lost ${figure(lost)} (${left.get(unit) ? figure(left.get(unit) ?? 0) : "none"} left)`,
        kills > 0 && `${umpire ? "killed" : "brought down"} ${figure(kills)}`,
      ];
      return `${bold(unit)} ${deeds.filter(Boolean).join(" and ")}`;
    },
    "/battle history",
  );
  const vain = `attacked, ${umpire ? "and killed nobody" : "to no effect that was seen"}`;
  return fruitless.length > 0 ? [...telling, bullet(`${some(fruitless.map(bold), 5)} ${vain}`)] : telling;
}

/** Nothing for a force of which the picture has no units. */
export function strengthWords(picture: SeenBattle, force: number): string | undefined {
  const own = picture.units.filter((unit) => unit.force === force);
  const those = (...presences: SeenUnit["presence"][]): SeenUnit[] =>
    own.filter(({ presence }) => presences.includes(presence));
  const sum = (units: SeenUnit[], key: "number" | "manning"): string =>
    figure(units.reduce((total, unit) => total + unit[key], 0));
  if (own.length === 0) return undefined;
  const coming = those("waiting").length > 0 ? `; ${sum(those("waiting"), "number")} more to come` : "";
  const { lost, breakPoint } = forceSeen(picture, force) ?? {};
  const nerve = lost && !picture.outcome ? `; ${lost}% lost or routed, and it breaks by ${breakPoint}%` : "";
  const left = `${sum(those("present"), "number")} of ${sum(those("present", "destroyed", "fled", "captured"), "manning")}`;
  return `${forceWords(picture, force)}: ${left}, in ${counted(those("present").length, "unit")}${coming}${nerve}`;
}
