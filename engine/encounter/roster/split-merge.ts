import { COUNT_LIMIT } from "../../core/fields.js";
import { copy, same } from "../../core/json.js";
import { refuse } from "../../core/refusal.js";
import { releaseHold } from "../abilities/sources.js";
import { type Combatant, type Creature, countOf, isStanding, isUnseen, type Part } from "../combatant.js";
import type { Play } from "../play.js";
import { regroup, splitOff } from "./groups.js";
import { arrive, newId, takeOutOfFight } from "./muster.js";

/** Makes a separate entry of some of a group's members. The wounded one stays with the rest. */
export function splitGroup(play: Play, who: Creature, count: number, name: string | undefined): Creature {
  if (count >= countOf(who)) refuse(`${who.name} has ${countOf(who)} left, and at least one must stay.`);
  const parts: Part[] = [];
  for (let left = count; left > 0; left -= parts.at(-1)?.count ?? left) {
    const last = who.parts.at(-1) ?? who.parts[0];
    const taken = splitOff(play, who, last, left);
    who.parts.pop();
    parts.push(taken);
  }
  const id = newId(play.state, isUnseen(who));
  const twin: Creature = {
    ...copy(who),
    id,
    seat: id,
    started: count,
    lostBefore: undefined,
    windUp: undefined,
    parts: parts as Creature["parts"],
    alias: name ?? who.alias ?? who.name,
  };
  who.started -= count;
  play.state.combatants[id] = twin;
  arrive({ ...play, emit: () => {} }, play.field, twin);
  return twin;
}

/** Joins one entry to another of its kind. */
export function mergeGroups(play: Play, into: Creature, other: Creature): void {
  if (into === other) refuse("Name two different entries.");
  const kind = ({ monster, side }: Creature): unknown => ({ ...monster, name: "", count: 0, side });
  if (!same(kind(into), kind(other)))
    refuse(`${into.name} and ${other.name} differ in side or in figures, so they cannot be one group.`);
  if (!isStanding(into) || !isStanding(other)) refuse("Both must be standing.");
  if (isUnseen(into) !== isUnseen(other)) refuse("One is hidden and the other is not. Reveal it first.");
  if (into.started + other.started > COUNT_LIMIT) refuse("A group has at most 10,000 members.");
  into.parts.push(...copy(other.parts));
  into.started += other.started;
  into.lostBefore = (into.lostBefore ?? 0) + (other.lostBefore ?? 0) || undefined;
  regroup(into);
  dismiss(play, other);
}

/** Takes a creature out of the campaign, without a death and without loot. */
export function dismiss(play: Play, who: Combatant): void {
  const { state, field } = play;
  if (field && who.encounter === field.encounter.key) takeOutOfFight(play, field, who);
  else releaseHold(play, who);
  if (state.party.order.includes(who.id)) state.party.order = state.party.order.filter((id) => id !== who.id);
  delete state.combatants[who.id];
}
