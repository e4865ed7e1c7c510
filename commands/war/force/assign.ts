import type { Seat } from "../../../engine/battle/orders/order.js";
import { type BattleRecord, commandersOf, seatsOf } from "../../../engine/campaign/battles.js";
import { findByName } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { pictureOf } from "../../../engine/view/battle.js";
import { assigningEyes, commanderFor } from "../../../engine/view/battle-access.js";
import { isGm, requireGm } from "../../frame/access.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, roleMention, userMention } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { role, user } from "../../options/basic.js";
import { JOINED, STARTED } from "../access/examples.js";
import { announced } from "../access/find-battle.js";
import { loadBattle } from "../access/load-battle.js";
import { forceName, unitName } from "../access/options.js";
import { draftOf, enlist, forceIn, moveOn, seatFor, unseat, vacate } from "../battle/seats.js";

/** The GM gives any command. A commander shares their own, or gives away a part of it. */
function seatMeant(
  call: Call,
  record: BattleRecord,
  forceText?: string,
  unitText?: string,
): Pick<Seat, "force" | "unit"> {
  const loaded = loadBattle(call, record);
  const own = commanderFor(call.viewer, record);
  const force = forceText ? forceIn(loaded, forceText).number : own?.force;
  if (!own || force !== own.force) requireGm(call, "give a command in a force that is not their own");
  const { units } = pictureOf(loaded.battle, assigningEyes(call.viewer, record), seatsOf(record));
  if (!unitText) {
    if (force === undefined) refuse("Say which force, or which unit.");
    return isGm(call) ? { force } : { force, unit: own?.unit };
  }
  const theirs = units.filter((one) => one.force > 0 && (!forceText || one.force === force));
  const unit = findByName(unitText, theirs, "unit at hand");
  if (!isGm(call) && own?.unit !== undefined && !unit.mine) refuse(`${unit.name} is not under your command.`);
  return { force: unit.force, unit: unit.id };
}

export const assign = command({
  name: "force assign",
  summary: "Give somebody, or a role, a force or one unit with its subordinates",
  who: "anybody",
  writes: true,
  options: {
    user: optional(user, "Who takes the command"),
    role: optional(role, "GM: or everybody with this role"),
    force: optional(forceName, "The force; your own, unless stated"),
    unit: optional(unitName, "Only this unit, and those under it"),
  },
  examples: [STARTED, "/force assign user:player force:Red", "@player /force assign user:friend"],
  run(call, { user, role, force, unit }) {
    const record = draftOf(call);
    const seat = seatMeant(call, record, force, unit);
    const { battle } = loadBattle(call, record);
    const what = `${seat.unit ? "a command in" : "command of"} ${bold(battle.forces[seat.force]?.plan.name ?? "")}`;
    if (!user === !role) refuse("Give either a user or a role.");
    if (role) {
      requireGm(call, "give a command to a role");
      const other = commandersOf(record).find((one) => one.role === role);
      if (other) refuse("That role has a command already. Take it away first, with /force dismiss.");
      seatFor(call, record, seat).role = role;
      const text = `🎖️ ${roleMention(role)} has ${what}.${record.threads ? " Press Join to be let into its thread." : ""}`;
      return announced(call, record, {
        text,
        buttons: [[{ label: "Join", command: "battle join", tone: "primary" }]],
      });
    }
    const sworn = record.sworn.find((one) => one.user === user);
    if (sworn && sworn.force !== seat.force)
      requireGm(call, "move somebody who has seen another force's picture");
    const held = commandersOf(record).find(({ users }) => users.includes(user as string));
    if (held && held.unit === undefined && commanderFor(call.viewer, record)?.unit !== undefined)
      requireGm(call, "move the commander of a whole force");
    const { posts } = enlist(call, record, seat, user as string);
    const news = {
      text: `🎖️ ${userMention(user as string)} is given ${what}.`,
      ping: [user as string],
      buttons: [[{ label: "My report", command: "battle report" }]],
    };
    return announced(call, record, news, posts);
  },
});

export const dismiss = command({
  name: "force dismiss",
  summary: "Take a command away. Its units pass up the chain, or to the computer",
  who: "anybody",
  writes: true,
  options: { user: optional(user, "Who loses their command"), role: optional(role, "GM: or this role") },
  examples: [STARTED, JOINED, "/force dismiss user:player"],
  run(call, { user, role }) {
    const record = draftOf(call);
    if (!user === !role) refuse("Give either a user or a role.");
    const who = user ? userMention(user) : roleMention(role as string);
    const held =
      commandersOf(record).find((one) => (user ? one.users.includes(user) : one.role === role)) ??
      refuse(`${who} has no command in ${record.name}.`);
    const own = commanderFor(call.viewer, record);
    const superior = own && own.force === held.force && own.unit === undefined && held.unit !== undefined;
    if (role || !superior) requireGm(call, "dismiss anybody but their own subordinates");
    const farewell = user ? unseat(call, record, user) : [];
    if (role) held.role = undefined;
    vacate(call, record, held);
    moveOn(call, record);
    const staying =
      role && held.users.length > 0
        ? ` Those who joined keep theirs: ${held.users.map(userMention).join(", ")}.`
        : "";
    return announced(call, record, `${who} no longer has a command.${staying}`, farewell);
  },
});
