import { refuse } from "../../../engine/core/refusal.js";
import { isBanned, obstacleToUse, useAbility } from "../../../engine/encounter/abilities/ability.js";
import { canReceive, friendsFor, neediest } from "../../../engine/encounter/abilities/ability-targets.js";
import { actorOf } from "../../../engine/encounter/abilities/hindrance.js";
import {
  aimOf,
  isSpell,
  needsNoFoe,
  type Power,
  repertoireOf,
} from "../../../engine/encounter/abilities/powers.js";
import { sidesApart } from "../../../engine/encounter/attack/range.js";
import type { Combatant } from "../../../engine/encounter/combatant.js";
import { whoIs } from "../../../engine/encounter/events.js";
import { enemiesOf, type Play } from "../../../engine/encounter/play.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import type { Reply } from "../../frame/message.js";
import { type OptionKind, optional } from "../../frame/option.js";
import { anybody, checkHere } from "../../options/combatant.js";
import { named } from "../../options/named.js";
import { dotted } from "../../wording/phrases.js";
import { powerCost } from "../../wording/sheet.js";
import { playOf, runningField } from "../encounter/find-fight.js";
import { AS, actorFor, actorInMind, ownCharacter } from "./actor.js";
import {
  ask,
  askTarget,
  type Choice,
  checkStanding,
  checkTarget,
  type Declaring,
  declare,
  REPEAT,
  SAY,
} from "./declare.js";

type Sort = "spell" | "ability";

/** Its spells, or its skills and usable items; one of each name. */
function repertoire(look: Look, who: Combatant, sort: Sort): Power[] {
  return repertoireOf(look, who).filter((power) => isSpell(power) === (sort === "spell"));
}

function hintOf(power: Power): string {
  return dotted(powerCost(power), power.ability.text);
}

function ownPower(sort: Sort): OptionKind<Power> {
  return named(
    sort === "spell" ? "spell of yours" : "skill or usable item of yours",
    (look) => repertoire(look, actorInMind(look), sort),
    hintOf,
  );
}

/** Refuses a use that could not be made as things stand. */
export function checkPower(play: Play, who: Combatant, power: Power, target: Combatant | undefined): void {
  const { ability, name } = power;
  if (target && target !== who && ability.target === "self")
    refuse(`${name} works only on its user. Leave out the target.`);
  if (target && play.field) checkTarget(who, target, friendsFor(play, ability, who));
  if (target && ability.revive && !canReceive(ability, target))
    refuse(`${target.name} has not fallen, so ${name} would do nothing.`);
  if (target && target !== who && !canReceive(ability, target)) checkStanding(target);
  const hostile = aimOf(ability) === "foe";
  if (!target && hostile && !play.field)
    refuse(`There is no foe here for ${name}. Name a target if you mean it.`);
  if (!target && !hostile && !neediest(play, ability, who)) refuse(`Nobody here has need of ${name}.`);
  const distance = target
    ? sidesApart(play.field, who, target)
    : hostile
      ? (play.field?.encounter.distance ?? 0)
      : 0;
  const obstacle = obstacleToUse(play, actorOf(who), power, distance);
  if (obstacle) refuse(obstacle);
}

function choosePower(
  call: Call,
  play: Play,
  who: Combatant,
  sort: Sort,
  power: Power | undefined,
  target: Combatant | undefined,
): Choice {
  if (!power) {
    const choices = offered(call, play, who, sort).map((one) => ({
      label: one.name,
      value: one.name,
      hint: hintOf(one),
    }));
    return {
      command: call.request.command,
      option: sort,
      prompt: sort === "spell" ? "which spell?" : "use what?",
      choices,
    };
  }
  checkPower(play, who, power, target);
  const { ability, name, item } = power;
  const among =
    aimOf(ability) === "foe" && play.field ? enemiesOf(play.field, who) : friendsFor(play, ability, who);
  const aimed = !target && (ability.target === "one" || ability.target === "group");
  const question = aimed
    ? askTarget(
        call,
        who,
        among.filter((other) => canReceive(ability, other)),
        { [sort]: name },
      )
    : undefined;
  if (question) return { ...question, prompt: `${name} on whom?` };
  return { kind: "ability", name, item: item ? true : undefined, target: target?.id };
}

/** The one that is meant without being named: a lone spell, or a lone skill or item. */
function lone(call: Call, who: Combatant, sort: Sort): Power | undefined {
  const [only, another] = repertoire(call, who, sort);
  return another ? undefined : only;
}

/** What a button offers, which outside a fight is nothing that needs a foe. Typed, a missing name is refused. */
function offered(call: Call, { field }: Play, who: Combatant, sort: Sort): Power[] {
  const powers = repertoire(call, who, sort);
  if (powers.length === 0)
    refuse(`${who.name} ${sort === "spell" ? "knows no spells" : "has no skill or item to use"}.`);
  if (!call.request.pressed)
    refuse(`Say which with ${sort}:. ${who.name} has ${powers.map(({ name }) => name).join(", ")}.`);
  const fitting = field ? powers : powers.filter(needsNoFoe);
  return fitting.length > 0 ? fitting : refuse(`All that ${who.name} has of that kind needs a foe.`);
}

/** In a fight it is a declaration; outside one, and for one who has fled, it happens at once. */
function invoke(
  call: Call,
  sort: Sort,
  given: Power | undefined,
  wanted: Combatant | undefined,
  declaring: Declaring,
): Reply | undefined {
  const fled = (declaring.as ?? ownCharacter(call))?.status === "fled";
  const fighting =
    call.request.pressed?.stamp !== undefined ||
    (runningField(call) && actorFor(call, declaring.as).encounter !== undefined);
  if (fighting && !fled)
    return declare(call, declaring, (who) =>
      choosePower(call, playOf(call), who, sort, given ?? lone(call, who, sort), wanted),
    );
  const who = actorFor(call, declaring.as);
  checkHere(call, who);
  const power = given ?? lone(call, who, sort);
  if (
    fled &&
    ((wanted && wanted !== who) ||
      (power && (aimOf(power.ability) === "foe" || power.ability.target === "side")))
  )
    refuse(`${who.name} has fled this fight, and can tend to nobody else until it ends.`);
  const target = fled ? who : wanted;
  if (who.status !== "standing" && !fled)
    refuse(`${who.name} is ${who.status === "downed" ? "down" : who.status}, and cannot act.`);
  if (target && target.encounter !== who.encounter)
    refuse(`${target.name} is in a fight, and ${who.name} is not.`);
  const play = { ...playOf(call), field: undefined };
  const choice = choosePower(call, play, who, sort, power, target);
  if ("option" in choice) return ask(call, who, choice);
  if (declaring.say) call.emit({ type: "speech", who: whoIs(who), text: declaring.say });
  if (power && !isBanned(play, actorOf(who), power)) useAbility(play, actorOf(who), power, target?.id);
  return undefined;
}

const AIMING = {
  target: optional(anybody, "At whom; left out, a foe by the cascade or the friend who needs it most"),
  repeat: REPEAT,
  say: SAY,
  as: AS,
};

export const cast = command({
  name: "cast",
  summary: "Cast a spell: declared in a fight, at once outside one",
  who: "anybody",
  writes: true,
  options: { spell: optional(ownPower("spell"), "Which spell"), ...AIMING },
  examples: ["/rule grant target:Brenna ability:Bolt", "@player /cast spell:bolt target:orc"],
  run: (call, { spell, target, ...declaring }) => invoke(call, "spell", spell, target, declaring),
});

export const use = command({
  name: "use",
  summary: "Use a skill or an item: declared in a fight, at once outside one",
  who: "anybody",
  writes: true,
  options: { ability: optional(ownPower("ability"), "Which skill or item"), ...AIMING },
  examples: ["/rule grant target:Brenna item:Healing potion", "@player /use ability:healing potion"],
  run: (call, { ability, target, ...declaring }) => invoke(call, "ability", ability, target, declaring),
});
