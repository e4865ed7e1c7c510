import { refuse } from "../../../engine/core/refusal.js";
import { charactersOf } from "../../../engine/encounter/roster/character.js";
import { asKnown } from "../../../engine/view/roster.js";
import { headingOf } from "../../formats/ours.js";
import { encode, fileName } from "../../formats/text.js";
import { controls } from "../../frame/access.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { flag } from "../../options/basic.js";
import { character } from "../../options/combatant.js";
import { portraitOf } from "../../wording/portraits.js";
import { characterFor } from "../actions/actor.js";
import { savedOf } from "./saving.js";

export const exportCharacter = command({
  name: "character export",
  summary: "Save a character to a file that any campaign can import",
  who: "anybody",
  options: {
    who: optional(character, "Which character; yours if left out"),
    all: optional(flag, "All of yours; for the GM, everybody's"),
  },
  examples: ["@player /character export"],
  run(call, { who, all }) {
    const { state, viewer, library } = call;
    const chosen =
      all && !who ? charactersOf(state).filter((one) => controls(call, one)) : [characterFor(call, who)];
    const [first = refuse("There is no character to export. Make one with /character create."), another] =
      chosen;
    // The file is meant for the player, whoever asks for it.
    const characters = chosen.map((one) => {
      const hash = portraitOf(state, one);
      const portrait = hash && Buffer.from(call.campaign.blob(hash)).toString("base64");
      return { ...savedOf(asKnown(one, { ...viewer, gm: false }), library), portrait };
    });
    const bytes = encode(`${JSON.stringify({ ...headingOf("characters"), characters }, null, 2)}\n`);
    const names = chosen.map(({ name }) => name);
    return {
      private: {
        text: `${some(names.map(bold), 10)}, for /character import in any campaign.`,
        files: [{ name: fileName(another ? "characters" : first.name, "json"), bytes }],
      },
      data: { exported: names },
    };
  },
});
