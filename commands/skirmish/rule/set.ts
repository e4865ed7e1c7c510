import { HP_LIMIT } from "../../../engine/core/fields.js";
import { fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { followSources } from "../../../engine/encounter/abilities/sources.js";
import { rollAttitude } from "../../../engine/encounter/attitude.js";
import { type Combatant, isUnseen, isWithParty } from "../../../engine/encounter/combatant.js";
import { attackSchema } from "../../../engine/encounter/entries/monster.js";
import { whoIs } from "../../../engine/encounter/events.js";
import { FIGURES, type Figure, setFigure } from "../../../engine/encounter/overrule.js";
import { canBeTargeted, type Play } from "../../../engine/encounter/play.js";
import { editSheet } from "../../../engine/encounter/roster/edit.js";
import { changeSide, christen, reveal } from "../../../engine/encounter/roster/reveal.js";
import { statsOf } from "../../../engine/encounter/stats.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { type OptionKind, required } from "../../frame/option.js";
import { readOne } from "../../frame/values.js";
import { amount, choice, flag, newName, text } from "../../options/basic.js";
import { severalLiving } from "../../options/combatant.js";
import { entry } from "../../options/entry.js";
import { named } from "../../options/named.js";
import { rolledWithin } from "../../options/rolled.js";
import { statName } from "../../wording/effects.js";
import { playAround } from "../encounter/find-fight.js";
import { makePeace } from "../encounter/peace.js";
import { RULING, rule, WHOM } from "./ruling.js";

const WORDS = ["name", "side", "attack", "surprise", "hidden"] as const;
type Settable = Figure | (typeof WORDS)[number];

const STATS = [...FIGURES, ...WORDS].map((key: Settable) => ({ name: statName(key), key }));
const SPELLINGS: Record<string, string> = {
  armor: "armour",
  offense: "offence",
  maxhp: "max hp",
  maxmp: "max mp",
  temporaryhp: "temporary hp",
};
const stats = named("stat", () => STATS);

const stat: OptionKind<Settable> = {
  ...stats,
  read: (given, look, option) =>
    stats.read(
      Object.hasOwn(SPELLINGS, fold(given)) ? (SPELLINGS[fold(given)] ?? given) : given,
      look,
      option,
    ).key,
};

/** Hides somebody or gives it surprise, or takes that away. */
function setVeil(play: Play, who: Combatant, veil: "surprise" | "hidden", on: boolean): void {
  if (veil === "hidden" && on && isWithParty(who)) refuse("One of the party cannot be hidden from it.");
  if (!on && isUnseen(who)) {
    if (!play.field?.encounter.round) refuse("Use /encounter reveal, which also starts the fight.");
    reveal(play, who);
    return;
  }
  play.emit({ type: "set", who: whoIs(who), stat: veil, value: on ? "on" : "off" });
  who[veil] = on || undefined;
}

function setWord(call: Call, play: Play, who: Combatant, key: (typeof WORDS)[number], value: string): void {
  const read = <Value>(kind: OptionKind<Value>): Value => readOne(kind, "value", value, call);
  if (key === "surprise" || key === "hidden") setVeil(play, who, key, read(flag));
  else if (who.side === "character") {
    if (key !== "name") refuse(`A character’s ${key} cannot be set.`);
    editSheet(play, who, { name: read(newName) });
  } else if (key === "side") {
    if (!play.field) refuse(`${who.name} is in no fight, so there is no other side.`);
    const side = read(choice(["foe", "ally", "neutral", "roll"]));
    const now = side === "roll" ? rollAttitude(play, statsOf(who, call.state.settings), who.seat) : side;
    if (now === who.side) play.emit({ type: "set", who: whoIs(who), stat: key, value: now });
    const opposed = who.side === "foe" && canBeTargeted(who);
    changeSide(play, who, now);
    followSources(play, who);
    if (opposed) makePeace(call, play.field);
  } else {
    const before = whoIs(who);
    const type =
      key === "attack" ? call.library.use("attack-type", read(entry("attack-type")).name).name : undefined;
    if (type) who.monster = { ...who.monster, attacks: [attackSchema.parse({ type })] };
    else christen(play, play.field, who, read(newName));
    play.emit({ type: "set", who: before, stat: key, value: type ?? who.name });
  }
}

export const set = command({
  name: "rule set",
  summary: "Set any stat of anybody: hp, armour, a skill, count, side, name and more",
  who: "gm",
  options: {
    target: required(severalLiving, WHOM),
    stat: required(stat, "Which stat"),
    value: required(text(100), "Its new value, before effects; dice work"),
    ...RULING,
  },
  examples: ["/rule set target:orc stat:armour value:3 reason:they found the armoury"],
  run(call, { target, stat, value, reason }) {
    if (stat === "name" && target.length > 1) refuse("Only one at a time can be given a name.");
    const unveils =
      target.some(isUnseen) &&
      (stat === "hidden" || stat === "surprise") &&
      !readOne(flag, "value", value, call);
    if (unveils) call.secret = false;
    if (!unveils || !target.every(isUnseen)) rule(call, reason, ...target);
    const word = WORDS.find((name) => name === stat);
    if (word) {
      for (const who of target) setWord(call, playAround(call, who), who, word, value);
      return;
    }
    const figure = rolledWithin(
      call,
      "value",
      readOne(amount, "value", value, call),
      -HP_LIMIT,
      1000 * HP_LIMIT,
    );
    for (const who of target) setFigure(playAround(call, who), who, stat as Figure, figure);
  },
});
