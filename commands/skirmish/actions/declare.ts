import { refuse } from "../../../engine/core/refusal.js";
import { steadily } from "../../../engine/effects/bearer.js";
import { type Combatant, isUnseen } from "../../../engine/encounter/combatant.js";
import { obstacleToChoosing, waitOf } from "../../../engine/encounter/declare.js";
import type { Action } from "../../../engine/encounter/encounter.js";
import type { Field } from "../../../engine/encounter/play.js";
import { warningOf } from "../../../engine/encounter/warnings.js";
import { seeCombatant } from "../../../engine/view/combatant.js";
import { seeWait } from "../../../engine/view/encounter.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call } from "../../frame/call.js";
import { bold, lines, small } from "../../frame/markup.js";
import type { Picker, Reply } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { flag, text } from "../../options/basic.js";
import { checkHere, combatantHint } from "../../options/combatant.js";
import { orderWords } from "../../wording/orders.js";
import { waitWords } from "../../wording/tracker.js";
import { offerKits, rejoin } from "../character/joining.js";
import { fightOf, playOf } from "../encounter/find-fight.js";
import { actorFor, hasNobodyToPlay } from "./actor.js";

export const SAY = optional(text(200), "A line of speech to go with it");
export const REPEAT = optional(flag, "Do it every round, pausing while bloodied");

export interface Declaring {
  as?: Combatant;
  say?: string;
  repeat?: boolean;
  /** The command gives warnings of its own. */
  unwarned?: boolean;
}

/** An action, or a question to ask first. */
export type Choice = Action | Picker;

/** The way of every declaration: who, whether they can, what, and then the confirmation. */
export function declare(
  call: Call,
  { as, say, repeat, unwarned }: Declaring,
  choose: (who: Combatant, field: Field) => Choice,
): Reply {
  const { state, viewer, request } = call;
  const field = fightOf(call);
  if (request.pressed && !as && hasNobodyToPlay(call)) return offerKits(call);
  const who = actorFor(call, as);
  checkHere(call, who);
  if (who.encounter === undefined) {
    if (!request.pressed || who.side !== "character")
      refuse(`${who.name} is not in this fight. Come in with /party join.`);
    return rejoin(call, who);
  }
  const obstacle = obstacleToChoosing(who);
  if (obstacle) refuse(obstacle);

  const choice = choose(who, field);
  if ("option" in choice) return ask(call, who, choice);
  const warning = !unwarned && warningOf({ ...playOf(call), field }, who, choice);
  const waited = waitOf(state, field);
  state.declarations[who.id] = { action: choice, say, stands: repeat || undefined };
  const order = seeCombatant(state, viewer, who).order;
  const seen = seeWait(state, TABLE, field.encounter);
  const wait = waitWords(seen);
  // The GM is not watching the private replies. A deed calls the GM by itself.
  const ready = waited === "players" && waitOf(state, field) === "gm" && choice.kind !== "deed";
  return {
    public: ready ? small(`Everybody has declared. ${wait}`) : undefined,
    confirm: lines(
      `✅ ${bold(who.name)} ${order ? orderWords(order, seen.searching) : ""}.`,
      !!warning && `⚠️ ${warning}`,
      small(wait),
    ),
  };
}

/** Puts a question whose answer comes back for the same combatant, and in the same round or not at all. */
export function ask({ request }: Call, who: Combatant, question: Picker): Reply {
  const { as } = request.options;
  const picker = {
    ...question,
    prompt: "Choose…",
    options: { ...question.options, ...(as && { as }) },
    stamp: request.pressed?.stamp,
  };
  return { private: { text: `${bold(who.name)}: ${question.prompt}`, picker, replaces: true } };
}

/** Refuses a target that cannot be chosen. Those `atHand` can be, though they are not in the fight. */
export function checkTarget(who: Combatant, target: Combatant, atHand: readonly Combatant[] = []): void {
  const by = steadily(who.parts[0], "disable-target");
  if (by)
    refuse(`${who.name} cannot choose a target (${by.effect.name}). Leave it out, and the referee will.`);
  if (target.encounter !== who.encounter && !atHand.includes(target))
    refuse(`${target.name} is not in this fight.`);
  if (isUnseen(target) && target !== who)
    refuse(`${target.name} is unseen, and cannot be targeted until /encounter reveal.`);
}

export function checkStanding(target: Combatant): void {
  if (target.status === "standing") return;
  refuse(
    `${target.name} ${{ dead: "is dead", downed: "is down", fled: "has fled" }[target.status]}. Choose another target.`,
  );
}

/** A picker of targets, if a button was pressed and there is a choice to make. */
export function askTarget(
  call: Call,
  who: Combatant,
  among: readonly Combatant[],
  options: Record<string, string> = {},
): Picker | undefined {
  if (!call.request.pressed || among.length < 2 || steadily(who.parts[0], "disable-target")) return undefined;
  const choices = among.map((other) => ({
    label: other.name,
    value: other.name,
    hint: combatantHint(call, other),
  }));
  return { command: call.request.command, options, option: "target", prompt: "at whom?", choices };
}
