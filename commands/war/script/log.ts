import { refuse } from "../../../engine/core/refusal.js";
import { command } from "../../frame/command.js";
import { optional } from "../../frame/option.js";
import { integer } from "../../options/basic.js";
import { STARTED } from "../access/examples.js";
import { battleHere } from "../access/find-battle.js";
import { turnOf } from "../battle/look.js";
import { notesWords } from "./notes.js";

export const log = command({
  name: "script log",
  summary: "What scripts logged in a turn of the battle here, and how they failed",
  who: "gm",
  options: { turn: optional(integer(1, 1_000_000), "Which; the last, unless stated") },
  examples: [STARTED, "/battle advance", "/script log"],
  run(call, given) {
    const record = battleHere(call);
    const { turn = record.turn } = given;
    if (record.turn === 0) refuse("No turn has been fought yet.");
    if (turn > record.turn) refuse(`The last turn fought is turn ${record.turn}.`);
    const { notes = [] } = turnOf(call, record, turn);
    return {
      private:
        notesWords(notes, notes.length) ?? `No script logged anything in turn ${turn}, and none failed.`,
      data: { turn, notes },
    };
  },
});
