import type { BattleEventType } from "../../../engine/battle/events.js";
import type { SeenBattle } from "../../../engine/view/battle.js";
import type { SeenBattleEvent } from "../../../engine/view/battle-report.js";
import { bold } from "../../frame/markup.js";
import { counted, figure } from "../../wording/phrases.js";
import type { LoadedBattle } from "../access/load-battle.js";
import { spotWords } from "../access/places.js";
import { clock, contactName, forceWords } from "./things.js";

interface Parts extends Omit<SeenBattleEvent, "unit" | "enemy" | "at" | "force" | "count"> {
  unit: string;
  /** The contact, or "an unseen enemy". */
  enemy: string;
  known: boolean;
  /** " at F7", if it has a place. */
  at: string;
  force: string;
  count: number;
  /** A courier's stamp. */
  stamp: string;
}

const JUMPS: Record<string, string> = {
  teleport: "teleported",
  shift: "shifted planes",
  interstice: "came out of the interstice",
};

const FATES: Record<string, string> = { fled: "left the field", captured: "surrendered" };

/** In verbs that suit a name of either number, such as Ram or Archers. */
const TELLERS: Record<BattleEventType, (parts: Parts) => string> = {
  sighted: ({ enemy, count, at }) => `👁️ ${bold(enemy)} sighted${at}, ${figure(count)} strong`,
  learned: ({ enemy, count, at }) =>
    `Word of ${bold(enemy)}: some ${figure(count)}${at.replace(" at ", " near ")}`,
  "contact-lost": ({ enemy, at }) => `${enemy} passed out of sight${at}`,
  "contact-destroyed": ({ enemy, at, name = "" }) => `${bold(enemy)} ${FATES[name] ?? "perished"}${at}`,
  "depot-sighted": ({ name = "", at }) => `The depot ${bold(name)} was sighted${at}`,
  fired: ({ unit, name, enemy, known, at, kills }) =>
    `${unit} used ${name}${known ? ` on ${enemy}` : at.replace(" at ", " on ")}${kills ? `: ${figure(kills)} fell` : ""}`,
  charged: ({ unit, enemy }) => `${unit} charged ${enemy}`,
  "met-charge": ({ unit, enemy }) => `${unit} met the charge of ${enemy}`,
  attacked: ({ unit, enemy, at }) => `⚔️ ${unit} came under attack${at}, from ${enemy}`,
  losses: ({ unit, count }) => `${unit} lost ${figure(count)}`,
  routed: ({ unit, at }) => `🏳️ ${unit} broke and fled${at}`,
  rallied: ({ unit, at }) => `${unit} rallied${at}`,
  destroyed: ({ unit, at }) => `💀 ${unit} perished${at}`,
  fled: ({ unit, count }) => `${unit} ${FATES.fled}, ${figure(count)} strong`,
  surrendered: ({ unit, count, at }) => `🏳️ ${unit} ${FATES.captured}${at}, ${figure(count)} strong`,
  "gave-up": ({ name = "", text }) =>
    `🏳️ The army of ${bold(name)} ${text === "broken" ? "broke" : "began to withdraw"}`,
  taken: ({ name = "", text }) => `🚩 ${text} took ${bold(name)}`,
  "out-of-ammunition": ({ unit, name }) => `${unit} ran out of ammunition${name ? ` for ${name}` : ""}`,
  resupplied: ({ unit, name }) => `${unit} took on supplies${name ? ` from ${name}` : ""}`,
  exhausted: ({ unit }) => `${unit} ran out of endurance`,
  "effect-ended": ({ unit, name }) => `${unit} felt ${name} wear off`,
  reinforced: ({ unit, at }) => `🚩 ${unit} joined the battle${at}`,
  arrived: ({ unit, at }) => `${unit} arrived${at}`,
  mounted: ({ unit, name }) => `${unit} mounted${name ? ` ${name}` : ""}`,
  dismounted: ({ unit, at }) => `${unit} dismounted${at}`,
  jumped: ({ unit, name = "", at }) => `${unit} ${JUMPS[name]}, and appeared${at}`,
  climbed: ({ unit, name }) => `${unit} climbed ${name}`,
  ordered: ({ unit, count, name, sent, second }) =>
    `${count > 1 || !unit ? counted(count, "unit") : unit} received the order to ${name}${sent !== undefined && sent < second ? `, sent at ${clock(sent)}` : ""}`,
  "order-failed": ({ unit, text = "" }) => `❗ ${unit || "An order failed:"} ${text.replace(/\.$/, "")}`,
  dispatch: ({ from = "", stamp, text }) => `✉️ From ${bold(from)}${stamp}: “${text}”`,
  report: ({ from, count, stamp }) =>
    `🐎 A courier${from ? ` from ${from}` : ""}${stamp} brought ${counted(count, "sighting")}`,
  "courier-lost": ({ from, at }) => `A courier from ${from} was taken${at}`,
  strategy: ({ force, name }) => `${force} ${name ? `took up the strategy ${name}` : "dropped all strategy"}`,
  triggered: ({ force }) => `${force} stopped waiting for the enemy`,
  relation: ({ force, name, text }) => `${force} declared ${name} to be ${text}`,
  "gate-opened": ({ name = "" }) => `${bold(name)} was opened`,
  "gate-closed": ({ name = "" }) => `${bold(name)} was shut`,
  breached: ({ name = "", at }) => `🧱 ${bold(name)} was breached${at}`,
  "depot-destroyed": ({ name = "", at }) => `🔥 The depot ${bold(name)} was destroyed${at}`,
  "objective-lost": ({ force }) => `${force} can no longer win the objective`,
  note: ({ text }) => `📝 ${text}`,
};

/** Words events for the reader of a picture. The umpire's lines say whose they are. */
export function tellerFor(loaded: LoadedBattle, picture: SeenBattle): (event: SeenBattleEvent) => string {
  return (event) => {
    const { unit, enemy, template, at, force, count = 0, sent, second, type } = event;
    const where = at ? ` at ${spotWords(loaded, at)}` : "";
    const words = TELLERS[type]({
      ...event,
      unit: unit ? bold(unit) : "",
      enemy: enemy ? contactName({ name: enemy, template }) : "an unseen enemy",
      known: enemy !== undefined,
      at: where,
      force: forceWords(picture, force),
      count,
      stamp: sent === undefined ? "" : ` (sent ${clock(sent)}${where.replace(" at ", " from ")})`,
    });
    const whose = picture.force === undefined && force > 0 && !words.startsWith(forceWords(picture, force));
    return `${clock(second)} ${whose ? `${forceWords(picture, force)}: ` : ""}${words}`;
  };
}

/** Whether an event is part of one unit's story; with no unit, every event is. */
export function concerns(name: string | undefined): (event: SeenBattleEvent) => boolean {
  return ({ unit, enemy }) => !name || unit === name || enemy === name;
}
