import type { ForcePlan } from "../../../engine/battle/setup/scenario.js";
import { type BattleRecord, stampOf } from "../../../engine/campaign/battles.js";
import type { Campaign } from "../../../engine/campaign/campaign.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Look } from "../../frame/call.js";
import type { Button, Message } from "../../frame/message.js";

const WHOLE = { as: "GM" };
const MAP: Button = { label: "Map", command: "battle map" };
const HISTORY: Button = { label: "History", command: "battle history" };
const DISPATCH: Button = { label: "Dispatch", command: "dispatch", ask: ["to", "text"] };
const SUMMARY: Button = { label: "Summary", command: "battle summary" };
const REPLAY: Button = { label: "Replay", command: "battle replay", tone: "primary" };
const AFTERWARDS: Button[][] = [
  [REPLAY, SUMMARY],
  [{ ...MAP, label: "Whole field", options: WHOLE }, HISTORY],
];

function ready(state: Campaign, record: BattleRecord): Button {
  return { label: "Ready", command: "battle ready", tone: "good", stamp: stampOf(state, record) };
}

/** An umpire's orders are in somebody's name. */
export function orderButton(as?: string): Button {
  return { label: "Give orders", command: "order menu", options: as ? { as } : undefined, tone: "primary" };
}

/** Two to a row, which is what a phone has room for. */
function commandButtons(state: Campaign, record: BattleRecord, other?: Button): Button[][] {
  const patient = {
    ...ready(state, record),
    label: "Ready for 10 min",
    options: { time: "10m" },
    tone: undefined,
  };
  return [[orderButton(), ready(state, record)], other ? [patient, other] : [patient]];
}

/** Under an order that has just been given. */
export function nextButtons(state: Campaign, record: BattleRecord): Button[][] {
  return commandButtons(state, record, { label: "My orders", command: "order list" });
}

function advance(state: Campaign, record: BattleRecord): Button {
  return { label: "Advance", command: "battle advance", stamp: stampOf(state, record) };
}

/** Under a message in the battle's channel. Each answers in private. */
export function tableButtons(state: Campaign, record: BattleRecord): Button[][] {
  if (record.over) return AFTERWARDS;
  const report: Button = { label: "My report", command: "battle report", tone: "primary" };
  return [
    [report, ready(state, record)],
    [{ label: "Status", command: "battle status" }, advance(state, record)],
  ];
}

/** A report, with what its reader does next. */
export function withButtons(state: Campaign, record: BattleRecord, report: Message, reader?: "gm"): Message {
  const options: Button["options"] = reader ? WHOLE : {};
  const looks = [MAP, { label: "Units", command: "unit list" }, HISTORY].map((button) => ({
    ...button,
    options,
  }));
  if (record.over) return { ...report, buttons: [[REPLAY, SUMMARY], looks] };
  const longer = { ...advance(state, record), label: "Advance 10 min", options: { time: "10m" } };
  const company = Object.keys(record.commanders).length > 1;
  const deeds = reader
    ? [[advance(state, record), longer], [orderButton("GM")]]
    : commandButtons(state, record, company ? DISPATCH : undefined);
  return { ...report, buttons: [...deeds, looks] };
}

export function checkFresh({ request, campaign }: Look, record: BattleRecord): void {
  const stamp = request.pressed?.stamp;
  if (stamp !== undefined && stamp !== stampOf(campaign.state, record))
    refuse(
      `That button was for an earlier turn, and did nothing. Turn ${record.turn + 1} is next: /battle report has its buttons.`,
    );
}

/** A button for each force, or a list if they are many. */
export function joinControls(
  forces: readonly Pick<ForcePlan, "name" | "password">[],
): Pick<Message, "buttons" | "picker"> {
  if (forces.length === 0) return {};
  const choices = forces.map(({ name, password }) => ({
    label: name,
    value: name,
    hint: password && "🔒 It has a password",
  }));
  if (forces.length > 5)
    return { picker: { command: "battle join", option: "force", prompt: "Join a force", choices } };
  return {
    buttons: [
      forces.map(({ name, password }) => ({
        label: `Join ${name}`,
        command: "battle join",
        options: { force: name },
        tone: "primary",
        ask: password ? ["password"] : undefined,
      })),
    ],
  };
}
