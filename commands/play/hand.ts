import { hasGm } from "../../engine/campaign/gms.js";
import { shorten } from "../../engine/core/names.js";
import type { Character } from "../../engine/encounter/combatant.js";
import { obstacleToChoosing, waitOf } from "../../engine/encounter/declare.js";
import { stampOf } from "../../engine/encounter/encounter.js";
import type { Field } from "../../engine/encounter/play.js";
import { enemiesOf } from "../../engine/encounter/play.js";
import { seeEncounter } from "../../engine/view/encounter.js";
import type { HandChoice } from "../../engine/view/hand.js";
import { seeHand } from "../../engine/view/hand.js";
import type { Look } from "../frame/call.js";
import { bold, lines, small } from "../frame/markup.js";
import type { Button, CardSection, Message, Press } from "../frame/message.js";
import { carded } from "../frame/message.js";
import { moveButtons } from "../skirmish/actions/move.js";
import { GEAR_BUTTON, SAY_BUTTON, SHEET } from "../skirmish/encounter/buttons.js";
import { conditionWords, healthBar } from "../wording/health.js";
import { effectTag, orderWords } from "../wording/orders.js";
import { capital, dotted, percent, times } from "../wording/phrases.js";
import { powerCost } from "../wording/sheet.js";

/** A card has room for so many choices with a line of their own, beside a list and two rows of buttons. */
const LINES = 6;

function pressFor(
  { command, options, targetOption, targets }: HandChoice,
  base: Pick<Press, "options" | "stamp">,
): Press {
  const [only, another] = targets;
  const target = targetOption && only && !another ? { [targetOption]: only.name } : {};
  return { command, stamp: base.stamp, options: { ...base.options, ...options, ...target } };
}

function aboutChoice({ label, power, chance, targets: [first], warning, command }: HandChoice): string {
  const odds =
    chance !== undefined &&
    (command === "attack" || chance < 1) &&
    `${percent(chance, 0)}${command === "attack" && first ? ` at ${first.name}` : ""}`;
  const cost = power && powerCost({ ...power, ability: { ...power.ability, chance: 100 } });
  const note = warning ? `⚠️ ${warning}` : power?.ability.text;
  return lines(dotted(bold(label), odds, cost), note && small(shorten(note, 140)));
}

function situation(look: Look, who: Character, field: Field): string {
  const { state, viewer } = look;
  const seen = seeEncounter(state, viewer, field.encounter);
  const own = seen.party.find(({ name }) => name === who.name);
  const threats = seen.intents
    .filter(({ defender }) => defender === who.name)
    .map(({ attacker, blows, with: means }) => times(means ? `${attacker}’s ${means}` : attacker, blows));
  return lines(
    own &&
      dotted(
        `${healthBar(own.health)} ${conditionWords(own)}`,
        !!own.inside?.stats.maxMp && `${own.inside.mp} mp`,
        own.effects.map(effectTag),
      ),
    threats.length > 0 && `🎯 Coming at you: ${shorten(threats.join(", "), 200)}`,
    own?.order && `✅ ${capital(orderWords(own.order))}. Choosing again changes that.`,
    obstacleToChoosing(who),
  );
}

/** All that a character can do this round, each with its chance and its cost. */
export function hand(look: Look, who: Character, field: Field): Message {
  const { state } = look;
  const base = { options: { as: who.name }, stamp: stampOf(field.encounter) };
  const choices = seeHand(look, look.viewer, who);
  const moves = choices.length > 0 ? moveButtons(look, who, field) : [];
  const lined = choices
    .filter((choice, at) => choice.power || (at === 0 && choice.command === "attack"))
    .slice(0, moves.length > 0 ? LINES - 2 : LINES);
  const sections = lined.map(
    (choice): CardSection => ({
      text: aboutChoice(choice),
      button: {
        ...pressFor(choice, base),
        label: choice.power ? capital(choice.command) : choice.label,
        tone: "primary",
      },
    }),
  );
  const others = choices.filter((choice) => !lined.includes(choice));
  const plain = others
    .filter(({ power, command }) => !power && command !== "pass")
    .map((choice): Button => ({ ...pressFor(choice, base), label: choice.label }));
  const spilt = [...new Set(others.flatMap(({ power, command }) => (power ? command : [])))].map(
    (command): Button => ({ ...base, command, label: `${capital(command)}…` }),
  );
  const attack = choices.find(({ command }) => command === "attack");
  const targets = (attack?.targets ?? []).map(({ name, chance, warning }) => ({
    label: name,
    value: name,
    hint: dotted(chance !== undefined && `${percent(chance, 0)} to hit`, warning) || undefined,
  }));
  // Only the first few foes have their chances worked out.
  const farther =
    targets.length > 0
      ? enemiesOf(field, who).filter(({ name }) => !targets.some(({ value }) => value === name))
      : [];
  targets.push(...farther.map(({ name }) => ({ label: name, value: name, hint: undefined })));
  const stands = state.declarations[who.id]?.stands === true;
  const waited = !hasGm(state) && state.declarations[who.id] && waitOf(state, field) === "players";
  const more: (Button | false | undefined)[] = [
    ...spilt,
    attack &&
      !stands && {
        ...base,
        label: "Keep attacking",
        command: "attack",
        options: { ...base.options, repeat: "true" },
      },
    choices.length > 0 && hasGm(state) && { ...base, label: "Deed", command: "deed", ask: ["text", "say"] },
    waited && { label: "Don’t wait", command: "encounter go", stamp: base.stamp },
    { ...SAY_BUTTON, options: base.options },
    { ...GEAR_BUTTON, options: base.options },
    SHEET,
  ];
  return carded(
    {
      title: `${who.name}: round ${field.encounter.round}`,
      accent: "fight",
      sections: [{ text: situation(look, who, field) }, ...sections],
    },
    {
      picker:
        targets.length > 1
          ? { ...base, command: "attack", option: "target", prompt: "Attack whom?", choices: targets }
          : undefined,
      buttons: [moves, plain, more.filter((button) => !!button).slice(0, 5)].filter(
        ({ length }) => length > 0,
      ),
      replaces: true,
    },
  );
}
