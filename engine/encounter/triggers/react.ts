import { spend } from "../../core/budget.js";
import type { Table } from "../../core/json.js";
import type { Combatant } from "../combatant.js";
import { isStanding, isUnseen, mayReact } from "../combatant.js";
import type { LairEvent } from "../encounter.js";
import type { Trigger, TriggerMoment } from "../entries/trigger.js";
import { isEquipped } from "../gear/hands.js";
import type { Field, FieldPlay, Play } from "../play.js";
import { present } from "../play.js";
import { isAtHalf } from "../stats.js";
import type { Occasion } from "./perform.js";
import { performTrigger } from "./perform.js";

/** How many links of a chain, in which one trigger sets off the next, fire in one go. */
const CHAIN_LIMIT = 10;

/** These come once a fight for each trigger. The others come again and again. */
const ONCE: readonly TriggerMoment[] = ["start", "bloodied", "fallen"];

/** Some triggers, with what they belong to and the record of their firing. */
interface Holder extends Occasion {
  triggers: readonly Trigger[];
  tally: { fired?: Table<number> };
}

function holdersOf(self: Combatant): Holder[] {
  if (self.side !== "character") {
    const { name, triggers } = self.monster;
    return triggers ? [{ cause: name, triggers, self, tally: self }] : [];
  }
  return self.sheet.items.flatMap((item) => {
    const { name, triggers } = item.gear;
    return triggers && isEquipped(item) ? [{ cause: name, triggers, self, item, tally: self }] : [];
  });
}

function lairOf({ encounter }: Field, { name, triggers = [] }: LairEvent): Holder {
  return { cause: name, triggers, tally: encounter };
}

export function hasTriggers({ field: { party, foes, encounter } }: FieldPlay): boolean {
  return foes.some(mayReact) || party.some(mayReact) || encounter.events.some(({ triggers }) => triggers);
}

function isItsRound({ round, every }: Trigger, now: number): boolean {
  if (every === undefined) return round === undefined || round === now;
  const first = round ?? every;
  return now >= first && (now - first) % every === 0;
}

/** An event with triggers, and no text of its own, is named only in the rounds in which it may do something. */
export function isTold({ text, triggers }: LairEvent, round: number): boolean {
  return (
    text !== undefined ||
    !triggers ||
    triggers.some((trigger) => trigger.when === "round" && isItsRound(trigger, round))
  );
}

/** Fires a holder's triggers for one moment. Returns whether any fired. The unseen only ever reveal themselves. */
function fire(play: Play, holder: Holder, moment: TriggerMoment): boolean {
  const { self, cause, tally } = holder;
  spend(holder.triggers.length);
  let any = false;
  for (const [at, trigger] of holder.triggers.entries()) {
    if (trigger.when !== moment || (self && isUnseen(self) && !trigger.reveal)) continue;
    if (!isItsRound(trigger, play.field?.encounter.round ?? 0)) continue;
    const key = `${at} ${cause}`;
    const fired = tally.fired?.[key] ?? 0;
    const once = ONCE.includes(moment);
    if (fired >= (once ? 1 : (trigger.times ?? Infinity))) continue;
    const { chance } = trigger;
    const comes = !chance || play.dice.roll(100, self?.seat ?? "place", 0, `trigger ${key}`) <= chance;
    if (once || (comes && trigger.times)) tally.fired = { ...tally.fired, [key]: fired + 1 };
    if (!comes) continue;
    performTrigger(play, trigger, holder);
    any = true;
  }
  return any;
}

/** The triggers of the round fire as their bearer's turn begins, or at their event's place. */
export function fireRound(play: FieldPlay, turn: Combatant | LairEvent): void {
  const holders = !("parts" in turn) ? [lairOf(play.field, turn)] : isStanding(turn) ? holdersOf(turn) : [];
  for (const holder of holders) fire(play, holder, "round");
}

/** Fires what has come due for one combatant. Each moment asks anew, since one trigger can change its bearer. */
function stir(play: Play, who: Combatant): boolean {
  const other = who.struckBy === undefined ? undefined : play.state.combatants[who.struckBy];
  who.struckBy = undefined;
  let any = false;
  const at = (moment: TriggerMoment): void => {
    for (const holder of holdersOf(who)) any = fire(play, { ...holder, other }, moment) || any;
  };
  for (const holder of holdersOf(who)) {
    if (!holder.item || holder.item.donned) continue;
    holder.item.donned = true;
    any = fire(play, holder, "equipped") || any;
  }
  if (!play.field || who.status === "fled") return any;
  if (isStanding(who)) at("start");
  if (other) at("struck");
  if (isStanding(who) && isAtHalf(who, play.state.settings)) at("bloodied");
  if (!isStanding(who)) at("fallen");
  return any;
}

/** Fires every trigger whose moment has come since the last look: in the fight, or outside one in the party. */
export function react(play: Play): void {
  const { field } = play;
  for (let link = 0, any = true; any && link < CHAIN_LIMIT; link++) {
    any = false;
    if (field)
      for (const event of field.encounter.events) any = fire(play, lairOf(field, event), "start") || any;
    const everybody = field ? [...field.party, ...field.foes] : present(play.state);
    spend(everybody.length);
    for (const who of everybody) if (mayReact(who)) any = stir(play, who) || any;
  }
}
