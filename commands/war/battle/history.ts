import { findByName } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { seeBattleEvents } from "../../../engine/view/battle-report.js";
import { fileName } from "../../formats/text.js";
import { command } from "../../frame/command.js";
import { heading, lines, small } from "../../frame/markup.js";
import type { Button } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { flag, integer } from "../../options/basic.js";
import { dotted } from "../../wording/phrases.js";
import { JOINED, STARTED } from "../access/examples.js";
import { battleHere } from "../access/find-battle.js";
import { packedOf, turnsOf } from "../access/load-battle.js";
import { as, unitName } from "../access/options.js";
import { pictureFrom, viewpointOf } from "../access/viewpoint.js";
import { concerns, tellerFor } from "../wording/events.js";
import { turnOf } from "./look.js";

const PAGE = 20;

export const history = command({
  name: "battle history",
  summary: "All that happened, turn by turn, as far as you know of it",
  who: "anybody",
  options: {
    turn: optional(integer(1, 1_000_000), "Which; the last, unless stated"),
    unit: optional(unitName, "Only this unit's part"),
    page: optional(integer(1, 1_000_000), "Which page of the turn"),
    file: optional(flag, "Every turn, as a text file"),
    as,
  },
  examples: [STARTED, JOINED, "/battle advance", "@player /battle history", "/battle history file:true"],
  run(call, { page = 1, file, ...given }) {
    const [record, viewpoint] = [battleHere(call), viewpointOf(call)];
    const { battle, onlooker, seats } = viewpoint;
    const { turn = record.turn } = given;
    if (record.turn === 0) refuse("No turn has been fought yet.");
    if (turn > record.turn) refuse(`The last turn fought is turn ${record.turn}.`);
    const picture = pictureFrom(viewpoint);
    const unit = given.unit && findByName(given.unit, picture.units, "unit at hand").name;
    if (file) {
      const input = { ...packedOf(call, record), onlooker, seats, turns: turnsOf(call, record), unit };
      const name = fileName(`${record.name} history`, "txt");
      return {
        private: {
          text: `The history of ${record.name}.`,
          files: [{ name, job: { name: "write-history", input } }],
        },
      };
    }
    const events = seeBattleEvents(battle, turnOf(call, record, turn).events, onlooker).filter(
      concerns(unit),
    );
    const pages = Math.max(1, Math.ceil(events.length / PAGE));
    const at = Math.min(page, pages);
    const shown = events.slice((at - 1) * PAGE, at * PAGE);
    const button = (label: string, fits: boolean, to: Record<string, string>): Button[] =>
      fits
        ? [
            {
              label,
              command: "battle history",
              options: { ...call.request.options, turn: `${turn}`, page: "1", ...to },
              stamp: "page",
            },
          ]
        : [];
    const buttons = [
      ...button("Turn before", turn > 1, { turn: `${turn - 1}` }),
      ...button("Back", at > 1, { page: `${at - 1}` }),
      ...button("More", at < pages, { page: `${at + 1}` }),
      ...button("Turn after", turn < record.turn, { turn: `${turn + 1}` }),
      ...button("As a file", true, { file: "true" }),
    ];
    return {
      private: {
        text: lines(
          heading(dotted(unit || record.name, `turn ${turn} of ${record.turn}`)),
          shown.map(tellerFor(viewpoint, picture)),
          shown.length === 0 && "Nothing of note happened.",
          pages > 1 && small(`Page ${at} of ${pages}`),
        ),
        buttons: [buttons],
        replaces: call.request.pressed?.stamp === "page",
      },
      data: { turn, pages, events: shown },
    };
  },
});
