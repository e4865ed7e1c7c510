import type { Force } from "../../../engine/battle/force.js";
import { type BattleRecord, commandersOf } from "../../../engine/campaign/battles.js";
import { refuse } from "../../../engine/core/refusal.js";
import { commanderFor, isUmpire } from "../../../engine/view/battle-access.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { formOf } from "../../frame/form.js";
import { bold, userMention } from "../../frame/markup.js";
import type { Form } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { text } from "../../options/basic.js";
import { JOINED, STARTED } from "../access/examples.js";
import { announced, runningBattle } from "../access/find-battle.js";
import { type LoadedBattle, loadBattle } from "../access/load-battle.js";
import { forceName } from "../access/options.js";
import { opens } from "../access/passwords.js";
import { joinControls } from "./buttons.js";
import { draftOf, enlist, forceIn, moveOn, unseat } from "./seats.js";

export { vacate } from "./seats.js";

export const join = command({
  name: "battle join",
  summary: "Take command of a force",
  who: "anybody",
  writes: true,
  options: {
    force: optional(forceName, "Which, unless your role gives you one"),
    password: optional(text(100), "If the force has one. It is asked once"),
  },
  examples: [STARTED, JOINED],
  form: ({ request: { options } }) => ({
    title: `Join ${options.force ?? "a force"}`,
    inputs: { password: { required: true, hint: "It is asked once, and nobody else sees it" } },
  }),
  run(call, { force: given, password }) {
    const record = runningBattle(call);
    const [loaded, own, user] = [
      loadBattle(call, record),
      commanderFor(call.viewer, record),
      call.request.speaker.id,
    ];
    const force = given ? forceIn(loaded, given) : loaded.battle.forces[own?.force ?? -1];
    if (!force && call.request.pressed) {
      const plans = loaded.battle.forces.slice(1).map(({ plan }) => plan);
      return { private: { text: "Which force will you command?", ...joinControls(plans) } };
    }
    if (!force) refuse(`Say which force, as in force:${loaded.battle.forces[1]?.plan.name}.`);
    const seat = own?.force === force.number ? own : { force: force.number };
    const { name } = force.plan;
    if (own?.force === force.number && own.users.includes(user))
      refuse(`You command in ${name} already. /battle report shows how it stands.`);
    if (seat !== own && !isUmpire(call.viewer, loaded.battle)) {
      checkUnsworn(call, record, loaded, force);
      // A list cannot open a form for some of its choices, as a button can.
      if (force.plan.password && !password && call.request.pressed) return { form: passwordForm(call) };
      checkWelcome(record, force, password);
    }
    const { briefing, posts } = enlist(call, draftOf(call), seat, user);
    const news = `🎖️ ${userMention(user)} takes ${"unit" in seat && seat.unit ? "a command in" : "command of"} ${bold(name)}.`;
    const pointer = {
      text: "Your briefing and picture are in your private thread. If none opens, press My report.",
      buttons: [[{ label: "My report", command: "battle report" }]],
    };
    return {
      ...announced(call, record, news, posts),
      private: record.threads ? pointer : briefing,
      data: { force: name },
    };
  },
});

function passwordForm(call: Call): Form {
  return formOf(join, call, ["password"]);
}

function checkUnsworn({ viewer }: Call, record: BattleRecord, { battle }: LoadedBattle, force: Force): void {
  const sworn = record.sworn.find(({ user }) => user === viewer.user);
  const bound =
    sworn?.force ?? commandersOf(record).find(({ role = "" }) => viewer.roles.includes(role))?.force;
  if (bound !== undefined && bound !== force.number)
    refuse(
      `You have seen what ${battle.forces[bound]?.plan.name} sees. Only the GM can move you, with /force assign.`,
    );
}

function checkWelcome(record: BattleRecord, force: Force, password?: string): void {
  const { name, password: seal } = force.plan;
  if (seal && !password)
    refuse(`${name} has a password. Type /battle join force:${name} password:…, which nobody else sees.`);
  if (seal && !opens(password ?? "", seal)) refuse(`That is not the password of ${name}.`);
  if (!seal && commandersOf(record).some((one) => one.force === force.number))
    refuse(`${name} has a commander, who can give you a command with /force assign. So can the GM.`);
}

export const leave = command({
  name: "battle leave",
  summary: "Give up your command, to your superior or to the computer",
  who: "anybody",
  writes: true,
  options: {},
  examples: [STARTED, JOINED, "@player /battle leave"],
  run(call) {
    const record = draftOf(call);
    const user = call.request.speaker.id;
    const own = commanderFor(call.viewer, record) ?? refuse(`You have no command in ${record.name}.`);
    if (!own.users.includes(user))
      refuse("Your command comes with your role. The GM can take it away with /force dismiss.");
    const name = loadBattle(call, record).battle.forces[own.force]?.plan.name ?? "";
    const farewell = unseat(call, record, user);
    moveOn(call, record);
    return announced(call, record, `${userMention(user)} gives up a command in ${bold(name)}.`, farewell);
  },
});
