import { fold, NAME_LIMIT, numbered, shorten } from "../../core/names.js";
import { type Combatant, countOf, isUnseen, isWithParty } from "../combatant.js";
import { whoIs } from "../events.js";
import { type Field, lookUp, type Play } from "../play.js";

/** Everybody whose name a newcomer's must differ from. */
function neighbours({ state }: Play, field: Field | undefined, who: Combatant): Combatant[] {
  const near = [...lookUp(state, state.party.order), ...(field?.party ?? []), ...(field?.foes ?? [])];
  return near.filter((other) => other !== who);
}

/**
 * Gives a newcomer a name of its own. A visible one is numbered among the visible alone, and a hidden one
 * gives way to it, so that no name betrays what is hidden.
 */
export function christen(play: Play, field: Field | undefined, who: Combatant, wanted: string): void {
  const others = neighbours(play, field, who);
  const names = (some: Combatant[]): string[] => some.map(({ name }) => name);
  if (who.side !== "character" && isUnseen(who)) {
    const free = numbered(wanted, names(others)) === wanted;
    who.alias = wanted;
    who.name = free ? wanted : numbered(`${shorten(wanted, NAME_LIMIT - 9)} (hidden)`, names(others));
    return;
  }
  who.name = numbered(wanted, names(others.filter((other) => !isUnseen(other))));
  if (who.side !== "character") who.alias = undefined;
  for (const other of new Set(others)) {
    if (other.side === "character" || !isUnseen(other) || fold(other.name) !== fold(who.name)) continue;
    christen(play, field && { ...field, foes: [...field.foes, who] }, other, other.alias ?? other.name);
  }
}

/** A seat made of public facts, not from a counter, so that an amended round seats it the same again. */
export function seatByName(field: Field | undefined, who: Combatant): void {
  who.seat = `${field?.encounter.number}.${field?.encounter.round} ${who.name}`;
}

/** Makes an unseen combatant known, with a public name and a public seat for its dice. */
export function unveil(play: Play, who: Combatant): void {
  if (who.side === "character" || !isUnseen(who)) return;
  who.hidden = undefined;
  if (!isWithParty(who)) who.surprise = undefined;
  christen(play, play.field, who, who.alias ?? who.name);
  seatByName(play.field, who);
  if (isWithParty(who)) enlist(play, who);
}

export function reveal(play: Play, who: Combatant): void {
  if (!isUnseen(who)) return;
  unveil(play, who);
  play.emit({ type: "revealed", who: whoIs(who), count: countOf(who) });
}

/** From now on it travels with the party. */
export function enlist({ state }: Play, who: Combatant): void {
  if (!state.party.order.includes(who.id)) state.party.order.push(who.id);
}

/** Moves a combatant to the rear of the side that it now belongs to. */
export function changeSide(play: Play, who: Combatant, side: "ally" | "foe" | "neutral"): void {
  if (who.side === "character" || who.side === side) return;
  const { field, state } = play;
  const crosses = isWithParty(who) !== (side === "ally");
  who.side = side;
  play.emit({ type: "turned", who: whoIs(who) });
  if (!crosses) return;
  if (side !== "ally") state.party.order = state.party.order.filter((id) => id !== who.id);
  else if (!isUnseen(who)) enlist(play, who);
  if (!field) return;
  const [from, to] = side === "ally" ? (["foes", "party"] as const) : (["party", "foes"] as const);
  field[from] = field[from].filter((other) => other !== who);
  field[to] = [...field[to], who];
  field.encounter[from] = field[from].map(({ id }) => id);
  field.encounter[to] = field[to].map(({ id }) => id);
}

/** A neutral that is attacked joins the other side. */
export function provoke(play: Play, who: Combatant, by: Combatant): void {
  if (who.side !== "neutral") return;
  if (who.status === "standing") changeSide(play, who, by.side === "foe" ? "ally" : "foe");
  // Slain outright, it still counts as beaten, so that the fight can end.
  else if (isWithParty(by)) who.side = "foe";
}
