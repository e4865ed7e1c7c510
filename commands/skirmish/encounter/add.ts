import { COUNT_LIMIT, faultsOf, HP_LIMIT, STAT_LIMIT } from "../../../engine/core/fields.js";
import { refuse } from "../../../engine/core/refusal.js";
import { breakpoints } from "../../../engine/encounter/attack/blow.js";
import { rollAttitude } from "../../../engine/encounter/attitude.js";
import { isCharacter } from "../../../engine/encounter/combatant.js";
import { isRunning } from "../../../engine/encounter/encounter.js";
import { type Monster, monsterSchema } from "../../../engine/encounter/entries/monster.js";
import type { Field } from "../../../engine/encounter/play.js";
import { lookUp } from "../../../engine/encounter/play.js";
import { begin, draftKey, openField, summon } from "../../../engine/encounter/roster/muster.js";
import { statsOf } from "../../../engine/encounter/stats.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, small } from "../../frame/markup.js";
import { optional, type ValuesOf } from "../../frame/option.js";
import { amount, choice, flag, integer, newName } from "../../options/basic.js";
import { draft } from "../../options/combatant.js";
import { entry } from "../../options/entry.js";
import { rolledWithin } from "../../options/rolled.js";
import { playOf } from "./find-fight.js";

const IMPROVISED_HP = 10;
const BOSS_HP = 30;
/** That of a new character who is good with a weapon. */
const USUAL_OFFENCE = 35;
const signedStat = integer(-STAT_LIMIT, STAT_LIMIT);
const stat = integer(0, STAT_LIMIT);

const OPTIONS = {
  monster: optional(entry("monster"), "From the library; figures given here override its own"),
  name: optional(newName, "What to call it"),
  count: optional(amount, "Members in the group; dice work"),
  side: optional(
    choice(["foe", "ally", "neutral", "roll"]),
    "Whose side it takes; roll goes by its friendliness",
  ),
  hp: optional(amount, "Hit points of each member; dice work"),
  armour: optional(stat, "Points taken off each wound"),
  size: optional(integer(-10, 10), "0 is human; −1 to −10 is ever larger"),
  natural: optional(signedStat, "Natural defence; negative for the big and slow"),
  parry: optional(signedStat, "Combat defence by parrying"),
  block: optional(stat, "Combat defence by blocking"),
  attack: optional(entry("attack-type"), "Its attack type"),
  offence: optional(signedStat, "Added to its rolls to hit"),
  damage: optional(signedStat, "Damage bonus: −3 to +1 for most weapons"),
  courage: optional(integer(0, 100), "Its chance to stay when badly hurt"),
  friendliness: optional(integer(0, 100), "Its chance to take to the party, for side:roll"),
  hidden: optional(flag, "The players do not know of it, and it waits until you reveal it or order it"),
  surprise: optional(flag, "Unseen until its first blow, which is a sure light hit"),
  inactive: optional(integer(0, 1000), "Rounds that it loses, off guard"),
  draft: optional(
    { ...newName, suggest: draft.suggest },
    "Put it in this draft, in secret, for /encounter start",
  ),
};

function monsterFrom(call: Call, given: ValuesOf<typeof OPTIONS>): Monster {
  const { monster, name, hp, attack, parry, block } = given;
  if (!monster && !name)
    refuse("Name a monster from the library, or improvise one with name: and its figures.");
  if (parry && block) refuse("A monster parries or blocks, not both. Give one of the two.");
  const base = monster && call.library.use("monster", monster.name);
  const { armour, size, natural, offence, damage, courage, friendliness } = given;
  const figures = { name, armour, size, natural, offence, damage, courage, friendliness };
  const { data, error } = monsterSchema.safeParse({
    kind: "monster",
    ...base,
    ...Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined)),
    ...((parry ?? block) === undefined ? {} : { parry, block }),
    ...(attack ? { attacks: [{ type: attack.name }] } : {}),
    hp: rolledWithin(call, "hp", hp ?? base?.hp ?? IMPROVISED_HP, 1, HP_LIMIT),
  });
  return data ?? refuse(`That is no monster: ${faultsOf(error).join("; ")}.`);
}

/** The field for a newcomer, with the fight begun if the players are to know of it. An ally needs no fight. */
function fieldFor(call: Call, { draft, hidden }: ValuesOf<typeof OPTIONS>, ally: boolean): Field | undefined {
  const play = playOf(call);
  if (draft !== undefined) return openField(play, draftKey(draft), { draft });
  if (ally && !hidden && !isRunning(call.state.encounters[call.channel])) return undefined;
  const field = openField(play, call.channel, { parent: call.request.place.parent });
  if (field.encounter.round === 0 && !hidden) begin(play, field);
  return field;
}

/** A warning, if a monster with a boss's hp could fall to one critical from the party's best blow. */
function glassJaw(
  { state }: Call,
  { name, hp, armour, size, natural, parry, block }: Monster,
): string | undefined {
  const offences = lookUp(state, state.party.order)
    .filter(isCharacter)
    .map((who) => statsOf(who, state.settings).offence);
  const best = 99 + Math.max(...offences, USUAL_OFFENCE) - natural - parry - block;
  const chance = Math.min(best + 1 - breakpoints(armour, size).critical, 100);
  if (hp < BOSS_HP || chance <= 0) return undefined;
  const safer = Math.max(Math.min(size, 0) - Math.ceil(chance / 5), -10);
  return `⚠️ A critical kills ${bold(name)} outright, whatever its hp, and up to ${chance}% of blows are critical. Size makes that rarer: /rule set target:${name} stat:size value:${safer}`;
}

export const add = command({
  name: "encounter add",
  summary: "Add a monster from the library, or one improvised from figures; the fight starts by itself",
  who: "gm",
  options: OPTIONS,
  examples: [
    "/encounter add monster:goblin count:2d4",
    "/encounter add name:Cave Troll hp:70 armour:2 size:-4 offence:30 damage:1",
    "/encounter add monster:wolf count:4 draft:ravine",
  ],
  form: ({ request }) => ({ title: `Add ${request.options.monster ?? "foes"}` }),
  run(call, given) {
    const { hidden, surprise, inactive, draft } = given;
    call.secret = hidden === true || surprise === true || draft !== undefined;
    const monster = monsterFrom(call, given);
    const count = rolledWithin(call, "count", given.count ?? monster.count, 1, COUNT_LIMIT);
    const side =
      given.side === "roll" ? rollAttitude(playOf(call), monster, "gm") : (given.side ?? monster.side);
    call.secret = false;
    const field = fieldFor(call, given, side === "ally");
    call.secret = hidden === true || draft !== undefined || (surprise === true && side !== "ally");
    summon(playOf(call, field), field, { monster, side, count, hidden, surprise, inactive });
    const name = field?.encounter.draft;
    const warning = !given.monster && count === 1 && side === "foe" ? glassJaw(call, monster) : undefined;
    if (name === undefined) return { private: warning };
    const options = { draft: name };
    return {
      private: {
        text: lines(
          warning,
          small(`That is in the draft ${bold(name)}. Bring it on with /encounter start draft:${name}`),
        ),
        buttons: [
          [
            { label: "Add more", command: "encounter add", options, ask: ["monster", "count", "hidden"] },
            { label: "Forecast", command: "encounter forecast", options },
            { label: "Start", command: "encounter start", options },
          ],
        ],
      },
    };
  },
});
