import type { Campaign } from "../../campaign/campaign.js";
import { Library, type Shipped } from "../../campaign/library.js";
import { type Dice, throwawayDice } from "../../core/dice.js";
import type { Character } from "../combatant.js";
import { type Combatant, isCharacter, isStanding } from "../combatant.js";
import { awaited } from "../declare.js";
import type { Action, Encounter } from "../encounter.js";
import { outcomeOf } from "../ending.js";
import type { FieldPlay } from "../play.js";
import { type Field, fieldOf, lookUp, type Play } from "../play.js";
import { hasFallen } from "../roster/revival.js";
import { openRound, playRound } from "../round.js";
import { plainAttack, planRound } from "../tactics/tactician.js";
import { stage, withEvenEntries } from "./stage.js";

/** A fight that lasts longer is counted as undecided. */
export const ROUND_LIMIT = 100;

/** A fight as it stands, ready to cross threads. */
export interface Prospect {
  state: Campaign;
  encounter: Encounter;
  shipped: Shipped;
  seed: string;
  /** The characters follow their standing orders or else attack, in place of playing as the tactician does. */
  policy?: "attack";
}

/** Every figure counts fights. */
export interface Tally {
  fights: number;
  won: number;
  lost: number;
  fled: number;
  undecided: number;
  /** By how many more rounds they took. */
  lengths: number[];
  /** A character who stood at the start was dead or down at the end. */
  withFall: number;
  /** For each character and ally who stood at the start. */
  risks: { name: string; ally: boolean; fell: number }[];
}

/** Plays one fight over and over, by the rules that play it at the table. */
export class Forecast {
  readonly tally: Tally;
  readonly #prospect: Prospect;
  readonly #library: Library;
  readonly #dice: Dice;
  readonly #emit: Play["emit"];
  readonly #onChoice: (who: Character, action: Action) => void;
  readonly #atRisk: string[];

  constructor(
    prospect: Prospect,
    emit: Play["emit"] = () => {},
    onChoice: (who: Character, action: Action) => void = () => {},
  ) {
    const { state, encounter, shipped, seed } = prospect;
    const standing = lookUp(state, encounter.party).filter(isStanding);
    const risks = standing.map(({ name, side }) => ({ name, ally: side !== "character", fell: 0 }));
    const lengths = new Array<number>(ROUND_LIMIT + 1).fill(0);
    this.tally = { fights: 0, won: 0, lost: 0, fled: 0, undecided: 0, lengths, withFall: 0, risks };
    this.#prospect = { ...prospect, state: withEvenEntries(state, encounter) };
    this.#library = new Library(this.#prospect.state.library, shipped);
    this.#dice = throwawayDice(seed);
    this.#emit = emit;
    this.#onChoice = onChoice;
    this.#atRisk = standing.map(({ id }) => id);
  }

  playOnce(): void {
    const state = stage(this.#prospect.state, this.#prospect.encounter);
    const field = fieldOf(state, state.encounters[this.#prospect.encounter.key] as Encounter);
    const play: FieldPlay = { state, library: this.#library, dice: this.#dice, emit: this.#emit, field };
    let rounds = 0;
    openRound(play);
    for (; rounds < ROUND_LIMIT && !outcomeOf(field); rounds++) {
      // What has been declared for the round at hand is what will happen.
      for (const [who, action] of this.#plan(play)) {
        state.declarations[who.id] = { action };
        this.#onChoice(who, action);
      }
      playRound(play, field);
      // The tactician knows better than a standing order.
      if (rounds === 0 && !this.#prospect.policy)
        for (const who of field.party) if (isCharacter(who)) delete state.declarations[who.id];
      openRound(play);
    }
    this.#count(field, lookUp(state, this.#atRisk), rounds);
  }

  #plan(play: FieldPlay): [Character, Action][] {
    if (this.#prospect.policy !== "attack") return planRound(play);
    return awaited(play.state, play.field)
      .filter(isCharacter)
      .map((who) => [who, plainAttack(play, who)]);
  }

  #count(field: Field, atRisk: Combatant[], rounds: number): void {
    const { tally } = this;
    const outcome = outcomeOf(field);
    tally.fights++;
    tally[outcome === undefined || outcome === "ended" ? "undecided" : outcome]++;
    tally.lengths[rounds] = (tally.lengths[rounds] ?? 0) + 1;
    let withFall = false;
    tally.risks.forEach((risk, at) => {
      const who = atRisk[at];
      if (!who || !hasFallen(who)) return;
      risk.fell++;
      withFall ||= !risk.ally;
    });
    if (withFall) tally.withFall++;
  }
}
