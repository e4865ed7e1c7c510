import { STAT_LIMIT } from "../../../engine/core/fields.js";
import { admitCharacter, buildCharacter, newCharacter } from "../../../engine/encounter/roster/character.js";
import { command } from "../../frame/command.js";
import { optional, required } from "../../frame/option.js";
import { integer, newName } from "../../options/basic.js";
import { entry } from "../../options/entry.js";
import { dotted } from "../../wording/phrases.js";
import { playOf } from "../encounter/find-fight.js";
import { enrol } from "./approval.js";
import { welcome } from "./joining.js";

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
  },
  examples: ["@friend /character create name:Mira hardiness:14 agility:19 kit:mage"],
  run(call, { name, kit, ...given }) {
    const play = playOf(call);
    const build = buildCharacter(play, given, call.library.use("kit", kit?.name ?? "fighter"));
    const who = newCharacter(play, name, call.request.speaker.id, build);
    const { hardiness, agility, charisma } = who.sheet;
    // What the dice made needs nobody's approval.
    if (Object.keys(given).length === 0) admitCharacter(play, who);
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
    return welcome(call, who);
  },
});
