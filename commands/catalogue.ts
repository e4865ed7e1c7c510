import { doIt, go, lookAround } from "./adventure/explore.js";
import { ADVENTURE } from "./adventure/family.js";
import { shop } from "./adventure/shop.js";
import { CAMPAIGN } from "./campaign/family.js";
import { redo, undo } from "./campaign/undo.js";
import { roll } from "./dice/roll.js";
import type { Command, Family } from "./frame/command.js";
import { help } from "./help/help.js";
import { LIBRARY } from "./library/family.js";
import { MAP_FAMILIES } from "./map/families.js";
import { gmScreen } from "./play/gm-screen.js";
import { play } from "./play/play.js";
import { say } from "./play/say.js";
import { cast, use } from "./skirmish/actions/abilities.js";
import { attack } from "./skirmish/actions/attack.js";
import { guard, swap } from "./skirmish/actions/cover.js";
import { moveOnMap } from "./skirmish/actions/move.js";
import { deed, defend, flee, pass, slap } from "./skirmish/actions/plain.js";
import { repeat } from "./skirmish/actions/repeat.js";
import { CHARACTER } from "./skirmish/character/family.js";
import { EFFECT } from "./skirmish/effect/family.js";
import { roundDeadline } from "./skirmish/encounter/deadline.js";
import { ENCOUNTER } from "./skirmish/encounter/family.js";
import { tracker } from "./skirmish/encounter/show.js";
import { GEAR } from "./skirmish/gear/family.js";
import { PARTY } from "./skirmish/party/family.js";
import { check } from "./skirmish/rule/check.js";
import { RULE } from "./skirmish/rule/family.js";
import { odds } from "./skirmish/status/odds.js";
import { status } from "./skirmish/status/status.js";
import { why } from "./skirmish/status/why.js";
import { turnDeadline } from "./war/battle/advance.js";
import { BATTLE } from "./war/battle/family.js";
import { FORCE } from "./war/force/family.js";
import { ORDER } from "./war/order/family.js";
import { dispatch } from "./war/order/staff.js";
import { SCENARIO } from "./war/scenario/family.js";
import { SCRIPT } from "./war/script/family.js";
import { UNIT } from "./war/unit/family.js";

function alone(command: Command): Family {
  return { name: command.name, summary: command.summary, commands: [command] };
}

/** Every command, under its first word. A command of one word is a family of one. */
export const FAMILIES: readonly Family[] = [
  ...[play, gmScreen, say].map(alone),
  ...[
    attack,
    defend,
    guard,
    swap,
    moveOnMap,
    flee,
    pass,
    repeat,
    cast,
    use,
    slap,
    deed,
    status,
    tracker,
    odds,
    why,
    roll,
    help,
  ].map(alone),
  ...[go, lookAround, doIt, shop].map(alone),
  ADVENTURE,
  CHARACTER,
  GEAR,
  PARTY,
  ENCOUNTER,
  EFFECT,
  RULE,
  ...[check, undo, redo].map(alone),
  ...MAP_FAMILIES,
  SCRIPT,
  BATTLE,
  ORDER,
  alone(dispatch),
  UNIT,
  FORCE,
  SCENARIO,
  LIBRARY,
  CAMPAIGN,
];

/** Those that users give, and those that clocks ring. */
export const COMMANDS: readonly Command[] = [
  ...FAMILIES.flatMap(({ commands }) => commands),
  roundDeadline,
  turnDeadline,
];
