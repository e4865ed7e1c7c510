import { hasGm } from "../../engine/campaign/gms.js";
import { capital, shorten } from "../../engine/core/names.js";
import type { Character } from "../../engine/encounter/combatant.js";
import { awaited, obstacleToChoosing } from "../../engine/encounter/declare.js";
import { stampOf } from "../../engine/encounter/encounter.js";
import type { Field } from "../../engine/encounter/play.js";
import { enemiesOf } from "../../engine/encounter/play.js";
import { isBloodied } from "../../engine/encounter/stats.js";
import { seeEncounter } from "../../engine/view/encounter.js";
import type { HandChoice } from "../../engine/view/hand.js";
import { seeHand } from "../../engine/view/hand.js";
import type { Look } from "../frame/call.js";
import { bold, lines, small } from "../frame/markup.js";
import type { Button, CardSection, Message, Picker, Press } from "../frame/message.js";
import { buttonRows, carded } from "../frame/message.js";
import { moveButtons } from "../skirmish/actions/move.js";
import { GEAR_BUTTON, SAY_BUTTON, SHEET } from "../skirmish/encounter/buttons.js";
import { PATIENCE_MINUTES, patienceEnds } from "../skirmish/encounter/without-gm.js";
import { vitalWords } from "../wording/health.js";
import { threatWords } from "../wording/intents.js";
import { effectTag, orderWords } from "../wording/orders.js";
import { dotted, percent } from "../wording/phrases.js";
import { powerCost } from "../wording/sheet.js";

/** A card has room for so many choices with a line of their own, beside a list and three rows of buttons. */
const LINES = 6;
const ANSWERS: readonly HandChoice["command"][] = ["defend", "guard", "swap", "flee"];

/** What every press of a hand carries: who declares, and for which round. */
type Base = Pick<Press, "options" | "stamp">;

function pressFor({ command, options, targetOption, targets }: HandChoice, base: Base): Press {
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
  const notes = [power?.ability.text, warning && `⚠️ ${warning}`].filter((note) => note !== undefined);
  return lines(
    dotted(bold(label), odds, cost),
    notes.map((note) => small(shorten(note, 140))),
  );
}

/** With no GM, from when this character's player need not wait for the others. Nothing, if nobody else is awaited. */
function mayPlayOnFrom(look: Look, who: Character, field: Field): number | undefined {
  const waiting = awaited(look.state, field);
  return hasGm(look.state) || waiting.length === 0 || waiting.includes(who) ? undefined : patienceEnds(look);
}

function situation({ state, viewer }: Look, who: Character, { encounter }: Field): string {
  const { party, intents, searching } = seeEncounter(state, viewer, encounter);
  const own = party.find(({ name }) => name === who.name);
  const threats = threatWords(intents, who.name);
  const order = own?.order && capital(orderWords(own.order, searching));
  return lines(
    own && dotted(vitalWords(own), own.effects.map(effectTag)),
    threats !== "" && `🎯 Coming at you: ${shorten(threats, 200)}`,
    order && (own.order?.paused ? `⏸️ ${order}.` : `✅ ${order}. Choosing again changes that.`),
    obstacleToChoosing(who),
  );
}

/** A list of the foes to attack, if there is a choice. Only the first few have their chances worked out. */
function targetPicker(who: Character, field: Field, { targets }: HandChoice, base: Base): Picker | undefined {
  const foes = enemiesOf(field, who);
  if (targets.length === 0 || foes.length < 2) return undefined;
  const choices = foes.map(({ name }) => {
    const { chance, warning } = targets.find((target) => target.name === name) ?? {};
    const hint = dotted(chance !== undefined && `${percent(chance, 0)} to hit`, warning);
    return { label: name, value: name, hint: hint || undefined };
  });
  return { ...base, command: "attack", option: "target", prompt: "Attack whom?", choices };
}

/** Rows for what can be declared and has no line of its own: the usual answers to a threat, and then the rest. */
function declaringRows(
  { state }: Look,
  who: Character,
  choices: readonly HandChoice[],
  unlined: readonly HandChoice[],
  base: Base,
): Button[][] {
  const buttonFor = (choice: HandChoice): Button => ({ ...pressFor(choice, base), label: choice.label });
  const plain = unlined.filter(({ power, command }) => !power && command !== "pass");
  const answers = plain.filter(({ command }) => ANSWERS.includes(command)).map(buttonFor);
  const pickers = new Set(unlined.flatMap(({ power, command }) => (power ? command : [])));
  // A standing order would pause at once for one who is bloodied.
  const mayStand =
    choices.some(({ command }) => command === "attack") &&
    !state.declarations[who.id]?.stands &&
    !isBloodied(who, state.settings);
  const [rest = []] = buttonRows([
    ...[...pickers].map((command) => ({ ...base, command, label: `${capital(command)}…` })),
    ...plain.filter(({ command }) => !ANSWERS.includes(command)).map(buttonFor),
    mayStand && {
      ...base,
      label: "Keep attacking",
      command: "attack",
      options: { ...base.options, repeat: "true" },
    },
    choices.length > 0 && hasGm(state) && { ...base, label: "Deed", command: "deed", ask: ["text", "say"] },
  ]);
  return answers.length + rest.length > 3 ? [answers, rest] : [[...answers, ...rest]];
}

/** All that a character can do this round, each with its chance and its cost. */
export function hand(look: Look, who: Character, field: Field): Message {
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
  const unlined = choices.filter((choice) => !lined.includes(choice));
  const attack = choices.find(({ command }) => command === "attack");
  const from = mayPlayOnFrom(look, who, field);
  const early = from !== undefined && look.host.now() < from;

  return carded(
    {
      title: `${who.name}: round ${field.encounter.round}`,
      accent: "fight",
      sections: [{ text: situation(look, who, field) }, ...sections],
      footnote: early
        ? `${PATIENCE_MINUTES} minutes into a round, More… lets you play on without the others.`
        : undefined,
    },
    {
      picker: attack && targetPicker(who, field, attack, base),
      buttons: buttonRows(moves, ...declaringRows(look, who, choices, unlined, base), [
        { ...SAY_BUTTON, options: base.options },
        { ...GEAR_BUTTON, options: base.options },
        SHEET,
        from !== undefined && !early && { label: "Don’t wait", command: "encounter go", stamp: base.stamp },
      ]),
      replaces: true,
    },
  );
}
