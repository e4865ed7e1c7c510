import { refuse } from "../../../engine/core/refusal.js";
import { steadily } from "../../../engine/effects/bearer.js";
import { actorOf } from "../../../engine/encounter/abilities/hindrance.js";
import { ladderFor } from "../../../engine/encounter/attack/aim.js";
import { type AttackAction, obstacleToAttack } from "../../../engine/encounter/attack/attack.js";
import { sidesOf } from "../../../engine/encounter/attack/blow.js";
import { sidesApart } from "../../../engine/encounter/attack/range.js";
import { plainSwing, readyAttacks } from "../../../engine/encounter/attack/swing.js";
import type { Combatant } from "../../../engine/encounter/combatant.js";
import { withDrawn } from "../../../engine/encounter/gear/draw-weapon.js";
import { isWeapon } from "../../../engine/encounter/gear/hands.js";
import { enemiesOf, type Field } from "../../../engine/encounter/play.js";
import { asKnown } from "../../../engine/view/roster.js";
import { isGm } from "../../frame/access.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import type { Picker } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { integer } from "../../options/basic.js";
import { target } from "../../options/combatant.js";
import { choicesOf, ownItem } from "../gear/items.js";
import { AS } from "./actor.js";
import { checkStanding, checkTarget, declare, REPEAT, SAY } from "./declare.js";

export const ROLL = optional(integer(0, 99), "A real roll to hit, 0 to 99 (read 100 as 0)");
export const DIE = optional(integer(1, 6), "A real roll of the wound die");

export function checkDie(
  { state, library, viewer }: Look,
  striker: Combatant,
  die: number | undefined,
): void {
  if (die === undefined) return;
  const attacker = actorOf(asKnown(striker, viewer));
  const aim = {
    attacker,
    defender: attacker,
    swing: plainSwing({ library }, attacker.who),
    defending: false,
    helpless: false,
  };
  const sides = sidesOf(ladderFor(state.settings, undefined, aim).damage);
  if (die > sides)
    refuse(
      `${striker.name}’s wound die has ${sides} ${sides === 1 ? "side" : "sides"}, so it cannot show ${die}.`,
    );
}

/** Refuses an attack that could not be made as things stand. */
export function checkAttack(
  call: Call,
  who: Combatant,
  field: Field,
  { weapon }: AttackAction,
  target?: Combatant,
): void {
  if (target === who) refuse(`${who.name} cannot be both attacker and target.`);
  if (target) checkTarget(who, target);
  if (target) checkStanding(target);
  const distance = target ? sidesApart(field, who, target) : field.encounter.distance;
  const obstacle = who.side === "character" ? obstacleToAttack(call, who, weapon, 0) : undefined;
  if (obstacle) refuse(obstacle);
  if (who.side !== "character" && readyAttacks(call, who, distance).length === 0) {
    refuse(`${who.name} has no attack that is ready and reaches distance ${distance}.`);
  }
}

/** A picker of the weapons that would do, if a button was pressed and the ready one would not. */
function askWeapon(call: Call, who: Combatant, { encounter }: Field): Picker | undefined {
  const { distance, distanceHeld } = encounter;
  // One who can close in needs no other weapon.
  if (
    !call.request.pressed ||
    who.side !== "character" ||
    !obstacleToAttack(call, who, undefined, distanceHeld ? distance : 0)
  )
    return undefined;
  const choices = choicesOf(
    who.sheet.items.filter(({ gear }) => isWeapon(gear) && !obstacleToAttack(call, who, gear.name, distance)),
  );
  const prompt = "the ready weapon will not do. Draw which, at −10?";
  return choices.length > 0 ? { command: "attack", option: "weapon", prompt, choices } : undefined;
}

/** A pressed Attack keeps to the foe that it last named, while that one stands. */
function lastTarget(who: Combatant, field: Field): string | undefined {
  const last = field.encounter.last[who.id];
  if (last?.kind !== "attack" || steadily(who.parts[0], "disable-target")) return undefined;
  return enemiesOf(field, who).find(({ id }) => id === last.target)?.id;
}

export const attack = command({
  name: "attack",
  summary: "Declare a blow; out of reach, close in or charge",
  who: "anybody",
  writes: true,
  options: {
    target: optional(target, "Whom; left out, the referee chooses"),
    weapon: optional(ownItem, "Draw this and strike in one, at −10"),
    repeat: REPEAT,
    say: SAY,
    roll: ROLL,
    die: DIE,
    as: AS,
  },
  examples: ["@player /attack target:orc say:For the north!"],
  run: (call, { target, weapon, roll, die, ...declaring }) =>
    declare(call, declaring, (who, field) => {
      if ((roll ?? die) !== undefined && !isGm(call) && call.state.settings["own-dice"] === "off") {
        refuse(
          "The referee rolls the dice in this campaign. The GM can allow yours with /campaign settings own-dice:on.",
        );
      }
      const question = weapon ? undefined : askWeapon(call, who, field);
      if (question) return question;
      const action: AttackAction = { kind: "attack", target: target?.id, weapon: weapon?.name, roll, die };
      checkAttack(call, who, field, action, target);
      checkDie(call, who.side === "character" ? withDrawn(who, action.weapon) : who, die);
      return target || !call.request.pressed ? action : { ...action, target: lastTarget(who, field) };
    }),
});
