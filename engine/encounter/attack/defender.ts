import type { Settings } from "../../campaign/settings.js";
import type { Actor } from "../abilities/hindrance.js";
import type { Combatant } from "../combatant.js";
import type { Intent } from "../encounter.js";
import { canBeTargeted, d100, draw, enemiesOf, type Play } from "../play.js";

const CASCADE = 70;

/** The lead's share of blows with 0, 1, 2, or 3 and more other entries beside it. */
function leadShare(others: number): number {
  return [100, 60, 40][others] ?? 30;
}

/** Who is the lead, and who the other entries. Only the party has a lead. */
function ranks(
  line: readonly Combatant[],
  { targeting }: Settings,
): { lead: Combatant[]; others: Combatant[] } {
  const lead: Combatant[] = [];
  const others: Combatant[] = [];
  for (const who of line) {
    (who.side === "character" && (targeting === "shared" || lead.length === 0) ? lead : others).push(who);
  }
  return { lead, others };
}

/** ACE's choice among those in `line`. */
export function chooseAmong(
  play: Play,
  { who, member }: Actor,
  line: readonly Combatant[],
  slot: string,
): Combatant | undefined {
  if (line.length < 2) return line[0];
  const purpose = `target ${slot}`;
  const { lead, others } = ranks(line, play.state.settings);
  if (
    lead.length > 0 &&
    (others.length === 0 || d100(play, who, purpose, member) <= leadShare(others.length))
  ) {
    return draw(play, who, purpose, lead, member);
  }
  return others.find(
    (_, place) => place === others.length - 1 || d100(play, who, purpose, member) <= CASCADE,
  );
}

/** Chooses afresh, passing over those who are `spared`. */
export function chooseDefender(
  play: Play,
  attacker: Actor,
  slot: string,
  spared?: readonly string[],
): Combatant | undefined {
  if (!play.field) return undefined;
  const line = enemiesOf(play.field, attacker.who);
  const rest = spared?.length ? line.filter(({ id }) => !spared.includes(id)) : line;
  // On a binding map its walk is over by now.
  return chooseAmong(play, attacker, play.field.board?.nearest(attacker.who, rest) ?? rest, slot);
}

export function intentOf({ field }: Play, { who, member }: Actor): Intent | undefined {
  return who.side === "foe" ? field?.encounter.intents?.[who.id]?.[member] : undefined;
}

/** The defender that it means to strike next. If that one is gone, it chooses again, and keeps to the new one. */
export function intendedDefender(
  play: Play,
  attacker: Actor,
  slot: string,
  struck?: readonly string[],
): Combatant | undefined {
  const marks = intentOf(play, attacker)?.marks;
  const mark = marks?.find(({ defender }) => !struck?.includes(defender));
  if (!marks || !mark) return chooseDefender(play, attacker, slot, struck);
  const meant = play.field?.party.find(({ id }) => id === mark.defender);
  if (meant && canBeTargeted(meant)) return meant;
  const other = chooseDefender(play, attacker, slot, struck);
  if (other) mark.defender = other.id;
  return other;
}

/** Each one's share of the blows aimed at `line`, from 0 to 1. */
export function defenderOdds(line: readonly Combatant[], settings: Settings): Map<Combatant, number> {
  const { lead, others } = ranks(line, settings);
  const share = lead.length > 0 ? leadShare(others.length) / 100 : 0;
  const odds = new Map(lead.map((who) => [who, share / lead.length]));
  let left = 1 - share;
  others.forEach((who, place) => {
    const taken = place === others.length - 1 ? left : (left * CASCADE) / 100;
    odds.set(who, taken);
    left -= taken;
  });
  return odds;
}
