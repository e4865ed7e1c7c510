import type { Amount } from "../../core/amount.js";
import { rollAmount } from "../../core/amount.js";
import { afflict } from "../abilities/afflict.js";
import { actorOf } from "../abilities/hindrance.js";
import { followSources } from "../abilities/sources.js";
import { chooseAmong } from "../attack/defender.js";
import { harmWithSave, heal } from "../attack/wounds.js";
import type { Combatant, Item, Part } from "../combatant.js";
import { isStanding, isUnseen, isWithParty } from "../combatant.js";
import type { Monster } from "../entries/monster.js";
import type { TriggerOutcome } from "../entries/trigger.js";
import type { Play } from "../play.js";
import { present } from "../play.js";
import { regroup } from "../roster/groups.js";
import { ENTRY_LIMIT, summon } from "../roster/muster.js";
import { reveal, seatByName } from "../roster/reveal.js";
import { become } from "./become.js";

/** The most entries that triggers bring into one fight, and the most members of each. */
const SUMMONS_LIMIT = 20;
const SUMMONED_MEMBERS = 100;

/** What a trigger belongs to. Without `self`, that is a place. */
export interface Occasion {
  /** The monster's, the item's or the place's name, for the telling and for the dice. */
  cause: string;
  self?: Combatant;
  /** The item of `self` that has the trigger. */
  item?: Item;
  /** Who set it off. */
  other?: Combatant;
}

/** Does what a trigger says, in a fight or outside one. Only an ally can be summoned outside. */
export function performTrigger(play: Play, outcome: TriggerOutcome, occasion: Occasion): void {
  const { self, item, cause } = occasion;
  const roll = (purpose: string, amount: Amount): number =>
    Math.max(
      rollAmount(amount, (sides) => play.dice.roll(sides, self?.seat ?? "place", 0, `${purpose} ${cause}`)),
      0,
    );
  if (outcome.reveal) revealAround(play, self);
  if (outcome.say) play.emit({ type: "narration", text: outcome.say });
  if (outcome.become && self) become(play, self, item, outcome.become);
  if (outcome.summon) {
    const monster = play.library.use("monster", outcome.summon);
    call(play, self, monster, Math.min(roll("summon", outcome.count ?? monster.count), SUMMONED_MEMBERS));
  }
  if (!outcome.wound && !outcome.heal && !outcome.effect) return;

  const [amount, healing] = [roll("wound", outcome.wound ?? 0), roll("heal", outcome.heal ?? 0)];
  const effect = outcome.effect === undefined ? undefined : play.library.use("effect", outcome.effect);
  const spread = outcome.whom === "one" || outcome.whom === "other" ? "one" : "all";
  const told = { cause };
  for (const who of subjectsOf(play, outcome, occasion)) {
    const reached = (): Part[] =>
      !isStanding(who) ? [] : spread === "one" ? [who.parts[0]] : who.parts.filter(({ count }) => count > 0);
    if (amount > 0)
      for (const part of reached())
        harmWithSave(play, who, part, { amount, spread, save: outcome.save, against: cause }, told);
    if (healing > 0)
      for (const part of who.status === "downed" ? who.parts : reached())
        heal(play, who, part, healing, told, spread);
    // Nobody resists what its own nature lays on it.
    const certain = who === self && !item;
    if (effect)
      for (const part of reached())
        afflict(play, who, part, spread === "one" ? 1 : part.count, {
          effect,
          caster: self,
          from: cause,
          certain,
        });
    regroup(who);
  }
}

function subjectsOf(play: Play, { whom }: TriggerOutcome, { self, other, cause }: Occasion): Combatant[] {
  const seen = (line: Combatant[]): Combatant[] =>
    line.filter((who) => !isUnseen(who) && who.side !== "neutral");
  const [party, foes] = [seen(play.field?.party ?? present(play.state)), seen(play.field?.foes ?? [])];
  const [friends, enemies] = self && isWithParty(self) ? [party, foes] : [foes, party];
  switch (whom ?? "self") {
    case "self":
      return self ? [self] : party;
    case "other":
      return other ? [other] : [];
    case "one": {
      const line = enemies.filter(isStanding);
      const chooser = self ?? line[0];
      const one = chooser && chooseAmong(play, actorOf(chooser), line, cause);
      return one ? [one] : [];
    }
    case "enemies":
      return enemies;
    case "friends":
      return friends;
    case "party":
      return party;
  }
}

/** An unseen bearer shows itself. Any other, and a place, shows all who are hidden. */
function revealAround(play: Play, self: Combatant | undefined): void {
  const { party = [], foes = [] } = play.field ?? {};
  for (const who of self && isUnseen(self) ? [self] : [...party, ...foes].filter(isStanding)) {
    if (!isUnseen(who)) continue;
    reveal(play, who);
    followSources(play, who);
  }
}

function call(play: Play, self: Combatant | undefined, monster: Monster, count: number): void {
  const { field } = play;
  const side = !self ? monster.side : self.side === "character" ? "ally" : self.side;
  if (count === 0 || (!field && side !== "ally")) return;
  if (field) {
    const { encounter } = field;
    const { summoned = 0 } = encounter;
    const line = field[side === "ally" ? "party" : "foes"].filter((who) => !isUnseen(who));
    if (summoned >= SUMMONS_LIMIT || line.length >= ENTRY_LIMIT) return;
    encounter.summoned = summoned + 1;
  }
  const who = summon(play, field, { monster, side, count });
  if (field) seatByName(field, who);
}
