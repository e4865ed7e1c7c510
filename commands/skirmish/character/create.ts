import { first, newestRow } from "../../../engine/campaign/undo.js";
import { STAT_LIMIT } from "../../../engine/core/fields.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Character } from "../../../engine/encounter/combatant.js";
import { admitCharacter, buildCharacter, newCharacter } from "../../../engine/encounter/roster/character.js";
import { statsOf } from "../../../engine/encounter/stats.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { optional, required } from "../../frame/option.js";
import { integer, newName } from "../../options/basic.js";
import { entry } from "../../options/entry.js";
import { PORTRAIT, withPortrait } from "../../options/portrait.js";
import { dotted } from "../../wording/phrases.js";
import { AS, characterFor } from "../actions/actor.js";
import { playOf } from "../encounter/find-fight.js";
import { enrol } from "./approval.js";
import { usualName, welcome } from "./joining.js";

const attribute = integer(1, STAT_LIMIT);

export const create = command({
  name: "character create",
  summary: "Make a character; what you leave out is rolled",
  who: "anybody",
  writes: true,
  options: {
    name: required(newName, "The character's name"),
    hardiness: optional(attribute, "Gives hp, strength and carrying capacity; 3d8 if left out"),
    agility: optional(attribute, "Helps to hit and to dodge from 19 up; 3d8 if left out"),
    charisma: optional(attribute, "Gives mp and the mental save; 3d8 if left out"),
    kit: optional(entry("kit"), "Skills and gear to start with; fighter if left out"),
    portrait: PORTRAIT,
  },
  examples: ["@friend /character create name:Mira hardiness:14 agility:19 kit:mage"],
  form: (look) => ({
    title: "Your character",
    inputs: {
      name: { value: usualName(look) },
      kit: {
        hint: "Your skills, gear and abilities. The dice do the rest",
        required: true,
        value: "fighter",
      },
    },
  }),
  ...withPortrait,
  run(call, { name, kit, portrait: _, ...given }, portrait) {
    const play = playOf(call);
    const build = buildCharacter(play, given, call.library.use("kit", kit?.name ?? "fighter"));
    const who = newCharacter(play, name, call.request.speaker.id, build);
    const { hardiness, agility, charisma } = who.sheet;
    if (portrait) call.state.portraits[who.id] = call.stash(portrait);
    const rolled = Object.keys(given).length === 0;
    // What the dice made needs nobody's approval.
    if (rolled) admitCharacter(play, who);
    else {
      const request = enrol(
        call,
        who,
        dotted(
          `A new ${who.sheet.kit}`,
          `hardiness ${hardiness}`,
          `agility ${agility}`,
          `charisma ${charisma}`,
        ),
      );
      if (request) return { public: request };
    }
    return welcome(call, who, rolled);
  },
});

/** How far back the making of a character is looked for. */
const REROLL_ROWS = 100;
const MAKERS = ["character create", "party join"];

/** Nothing has touched it since the dice made it. */
function isFresh({ campaign }: Look, { id }: Character): boolean {
  const newest = newestRow(campaign.log)?.number ?? 0;
  const last = first(campaign.log.rows({ status: "live", after: newest - REROLL_ROWS }), ({ touched }) =>
    touched.includes(`combatants/${id}`),
  );
  const made = last?.changes.some(
    ({ path, before }) => path.length === 2 && path[1] === id && before === undefined,
  );
  return made === true && MAKERS.includes(last?.command ?? "");
}

export const reroll = command({
  name: "character reroll",
  summary: "Roll a new character's attributes once more, and keep the second roll",
  who: "anybody",
  writes: true,
  options: { as: AS },
  examples: ["@friend /character create name:Mira", "@friend /character reroll"],
  run(call, { as }) {
    const who = characterFor(call, as);
    if (!isFresh(call, who))
      refuse(`${who.name} can be rolled again only once, before anything has happened to them.`);
    const { hardiness, agility, charisma } = buildCharacter(playOf(call), {}, undefined).sheet;
    Object.assign(who.sheet, { hardiness, agility, charisma });
    const { maxHp, maxMp } = statsOf(who, call.state.settings);
    Object.assign(who.parts[0], { hp: maxHp, mp: maxMp });
    return welcome(call, who);
  },
});
