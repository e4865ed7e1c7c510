import { shorten } from "../../../engine/core/names.js";
import { pictureOf } from "../../../engine/view/battle.js";
import { UMPIRE } from "../../../engine/view/battle-staff.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, bullet, heading, lines, quote, small } from "../../frame/markup.js";
import type { Message } from "../../frame/message.js";
import { required } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { dotted } from "../../wording/phrases.js";
import { anyScenario, loadMustered, scenariosOf, tryMuster } from "../access/scenarios.js";
import { picturesOf } from "../battle/scene.js";
import { termsOf } from "../battle/settings.js";
import type { Mustered } from "../jobs/jobs.js";
import { strengthWords } from "../wording/report.js";
import { objectiveWords } from "../wording/things.js";

export const list = command({
  name: "scenario list",
  summary: "The scenarios that can be started",
  who: "gm",
  options: {},
  examples: ["/scenario list"],
  run(call) {
    const all = scenariosOf(call);
    return {
      private: {
        text: lines(
          all.map(({ name, text, own }) =>
            bullet(dotted(`${bold(name)}${own ? " ★" : ""}`, text && shorten(text, 120))),
          ),
          small("★ is this campaign's own · /battle start begins one · /scenario create makes or copies one"),
        ),
        picker: {
          command: "scenario show",
          option: "scenario",
          prompt: "Look at one",
          choices: all.map(({ name }) => ({ label: name, value: name })),
        },
      },
      data: { scenarios: all.map(({ name, own }) => ({ name, origin: own ? "own" : "shipped" })) },
    };
  },
});

/** A scenario's first second, seen whole. */
export function cardOf(look: Look, mustered: Mustered): Message {
  const loaded = loadMustered(look, mustered);
  const picture = pictureOf(loaded.battle, UMPIRE, []);
  const { name, text, modules } = mustered.scenario;
  const named = (title: string, things: readonly { name: string }[]): string | false =>
    things.length > 0 &&
    small(
      `${title}: ${some(
        things.map((one) => one.name),
        12,
      )}`,
    );
  return {
    text: lines(
      heading(name),
      text && quote(text),
      picture.forces.map(({ number, name, objective }) =>
        bullet(
          `${strengthWords(picture, number) ?? `${name}: no units`}${objective ? `. It must ${objectiveWords(loaded, objective)}` : ""}`,
        ),
      ),
      small(dotted(termsOf(loaded))),
      named("Maps", mustered.maps),
      named("Markers", picture.markers),
      named("Depots", picture.depots),
      named("Walls", picture.walls),
      named("Its own modules", modules),
    ),
    files: picturesOf(loaded, picture),
  };
}

export const show = command({
  name: "scenario show",
  summary: "See a scenario's forces, objectives and whole field",
  who: "gm",
  options: { scenario: required(anyScenario, "Which") },
  examples: ["/scenario show scenario:river-crossing"],
  prepare: (look, { scenario }) => tryMuster(look, scenario.read()),
  run: (call, _, mustered) => ({
    private: cardOf(call, mustered),
    data: { name: mustered.scenario.name, forces: mustered.standing.forces },
  }),
});
