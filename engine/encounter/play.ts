import type { Campaign } from "../campaign/campaign.js";
import type { Library } from "../campaign/library.js";
import { type Amount, rollAmount } from "../core/amount.js";
import { spend } from "../core/budget.js";
import type { Dice } from "../core/dice.js";
import { type Combatant, isStanding, isUnseen, isWithParty } from "./combatant.js";
import type { Amendment, Encounter } from "./encounter.js";
import type { EncounterEvent } from "./events.js";
import { type Board, boardOf } from "./map/board.js";

/** What every rule of an encounter works on. */
export interface Play {
  state: Campaign;
  library: Library;
  dice: Dice;
  emit(event: EncounterEvent & { secret?: boolean }): void;
  /** The fight at hand, if there is one. */
  field?: Field;
  round?: Round;
}

/** An encounter with its marching orders looked up. */
export interface Field {
  encounter: Encounter;
  party: Combatant[];
  foes: Combatant[];
  /** Set while it is fought on a binding map. */
  board?: Board;
}

/** What is true only while a round resolves. */
export interface Round {
  /** Those whose turns have begun. */
  begun: Set<Combatant>;
  defending: Set<Combatant>;
  /** Each guard, with the friend whose blows it takes. */
  guards: Map<Combatant, Combatant>;
  /** Somebody has closed the distance, which can be done once a round. */
  closed?: boolean;
  /** Each irregular condition's one roll of the round, by bearer. */
  irregular: Map<string, number>;
  amendments: readonly Amendment[];
}

export type FieldPlay = Play & { field: Field };
export type RoundPlay = Required<Play>;

export function lookUp({ combatants }: Campaign, ids: readonly string[]): Combatant[] {
  const found: Combatant[] = [];
  for (const id of ids) {
    const who = combatants[id];
    if (who) found.push(who);
  }
  return found;
}

export function fieldOf(state: Campaign, encounter: Encounter): Field {
  return fieldWith(state, encounter, lookUp(state, encounter.party), lookUp(state, encounter.foes));
}

/** The field as it would be with only these in it. */
export function fieldWith(
  state: Campaign,
  encounter: Encounter,
  party: Combatant[],
  foes: Combatant[],
): Field {
  const field: Field = { encounter, party, foes, board: undefined };
  if (encounter.binding) field.board = boardOf(state, encounter.binding.map, field);
  return field;
}

export function canBeTargeted(who: Combatant): boolean {
  return isStanding(who) && !isUnseen(who);
}

/** Those that it could strike at unprompted, front first. Neutrals are left alone. */
export function enemiesOf({ party, foes }: Field, who: Combatant): Combatant[] {
  const line = isWithParty(who) ? foes : party;
  spend(line.length / 4);
  return line.filter((other) => canBeTargeted(other) && other.side !== "neutral");
}

/** Its own side, itself and the fallen included. */
export function sideOf({ state, field }: Play, who: Combatant): Combatant[] {
  const line = field ? (isWithParty(who) ? field.party : field.foes) : present(state);
  spend(line.length / 4);
  return line.filter(
    (other) => other === who || (!isUnseen(other) && (other.side === "neutral") === (who.side === "neutral")),
  );
}

/** Those who are with the party and in no fight, front first. */
export function present(state: Campaign): Combatant[] {
  return lookUp(state, state.party.order).filter(({ away, encounter }) => !away && encounter === undefined);
}

export function d100({ dice }: Play, who: Combatant, purpose: string, member = 0): number {
  return dice.roll(100, who.seat, member, purpose);
}

export function amountFor({ dice }: Play, who: Combatant, purpose: string, amount: Amount): number {
  return rollAmount(amount, (sides) => dice.roll(sides, who.seat, 0, purpose));
}

/** One of several, evenly. A lone choice takes no roll. */
export function draw<Choice>(
  play: Play,
  who: Combatant,
  purpose: string,
  choices: readonly Choice[],
  member = 0,
): Choice | undefined {
  return choices[choices.length > 1 ? play.dice.roll(choices.length, who.seat, member, purpose) - 1 : 0];
}
