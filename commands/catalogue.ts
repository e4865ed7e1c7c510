import { cast, use } from "./actions/abilities.js";
import { attack } from "./actions/attack.js";
import { deed, defend, flee, pass, slap } from "./actions/plain.js";
import { repeat } from "./actions/repeat.js";
import { turnBell } from "./battle/advance.js";
import { BATTLE } from "./battle/family.js";
import { CAMPAIGN } from "./campaign/family.js";
import { redo, undo } from "./campaign/undo.js";
import { CHARACTER } from "./character/family.js";
import { roll } from "./dice/roll.js";
import { EFFECT } from "./effect/family.js";
import { bell } from "./encounter/bell.js";
import { ENCOUNTER } from "./encounter/family.js";
import { tracker } from "./encounter/show.js";
import { FORCE } from "./force/family.js";
import type { Command, Family } from "./frame/command.js";
import { GEAR } from "./gear/family.js";
import { help } from "./help/help.js";
import { LIBRARY } from "./library/family.js";
import { MAP_FAMILIES } from "./map/families.js";
import { ORDER } from "./order/family.js";
import { dispatch } from "./order/staff.js";
import { PARTY } from "./party/family.js";
import { check } from "./rule/check.js";
import { RULE } from "./rule/family.js";
import { SCENARIO } from "./scenario/family.js";
import { SCRIPT } from "./script/family.js";
import { odds } from "./status/odds.js";
import { status } from "./status/status.js";
import { why } from "./status/why.js";
import { UNIT } from "./unit/family.js";

function alone(command: Command): Family {
  return { name: command.name, summary: command.summary, commands: [command] };
}

/** Every command, under its first word. A command of one word is a family of one. */
export const FAMILIES: readonly Family[] = [
  ...[attack, defend, flee, pass, repeat, cast, use, slap, deed, status, tracker, odds, why, roll, help].map(
    alone,
  ),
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
export const COMMANDS: readonly Command[] = [...FAMILIES.flatMap(({ commands }) => commands), bell, turnBell];
