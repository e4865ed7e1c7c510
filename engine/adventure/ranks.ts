import type { Campaign } from "../campaign/campaign.js";
import { keyOf } from "../campaign/entries.js";
import type { Library } from "../campaign/library.js";
import type { Settings } from "../campaign/settings.js";
import { throwawayDice } from "../core/dice.js";
import { fold } from "../core/names.js";
import { SKILLS } from "../effects/effect.js";
import type { Adjustable, Character, Sheet } from "../encounter/combatant.js";
import type { Gain, Kit } from "../encounter/entries/kit.js";
import type { AdventureEvent } from "./events.js";

/** Ours: each rank takes this many more deeds than the last. */
const STEP = 5;
export const RANK_LIMIT = 10;
const OFFERED = 3;

/** All the deeds that a rank takes: 5, 15, 30, 50… */
export function deedsFor(rank: number): number {
  return (STEP * rank * (rank + 1)) / 2;
}

function rankEarned({ deeds = 0 }: Sheet): number {
  let rank = 0;
  while (rank < RANK_LIMIT && deeds >= deedsFor(rank + 1)) rank++;
  return rank;
}

export function hasRankDue({ sheet }: Character, { growth }: Settings): boolean {
  return growth === "on" && rankEarned(sheet) > (sheet.rank ?? 0);
}

/** A fight won is a deed, and so is a secret way found. */
export function creditDeeds(
  { state, emit }: { state: Campaign; emit(event: AdventureEvent): void },
  doers: readonly Character[],
  deeds: number,
): void {
  if (state.settings.growth === "off") return;
  const risen = new Map<number, string[]>();
  for (const { name, sheet } of doers) {
    const before = rankEarned(sheet);
    sheet.deeds = (sheet.deeds ?? 0) + deeds;
    const rank = rankEarned(sheet);
    if (rank > before) risen.set(rank, [...(risen.get(rank) ?? []), name]);
  }
  for (const [rank, names] of risen) emit({ type: "rank", names, rank });
}

export function gainName({ ability, stat, by }: Gain): string {
  return ability ?? `${stat} +${by}`;
}

/** Three of the kit's gains. They are the same however often the player looks. */
export function gainsOffered(library: Library, who: Character): Gain[] {
  const name = who.sheet.kit ?? "";
  // A campaign's copy of a kit may be older than gains are, and a character from Eamon has no kit.
  const shipped = library.shipped.entries[keyOf({ kind: "kit", name })] as Kit | undefined;
  const anyKit = (): Gain[] =>
    Object.values(library.shipped.entries)
      .flatMap((entry) => (entry.kind === "kit" ? (entry.gains ?? []) : []))
      .filter(({ stat }) => stat);
  const all = library.find("kit", name)?.gains ?? shipped?.gains ?? anyKit();
  const fresh = all.filter(
    ({ ability }) => !who.abilities.some((known) => fold(known.ability.name) === fold(ability ?? "")),
  );
  const dice = throwawayDice(`${who.id} ${who.sheet.rank ?? 0}`);
  const left = [...new Map(fresh.map((gain) => [gainName(gain), gain])).values()];
  return Array.from({ length: Math.min(OFFERED, left.length) }).flatMap(() =>
    left.splice(dice.roll(left.length, who.id, 0, "gain") - 1, 1),
  );
}

export function takeGain(
  library: Library,
  { sheet, abilities }: Character,
  { ability, stat, by = 0 }: Gain,
): void {
  sheet.rank = (sheet.rank ?? 0) + 1;
  if (ability !== undefined) abilities.push({ ability: library.use("ability", ability), used: 0 });
  const skill = SKILLS.find((one) => one === stat);
  if (skill) sheet.skills[skill] += by;
  else if (stat) sheet.adjustments[stat as Adjustable] = (sheet.adjustments[stat as Adjustable] ?? 0) + by;
}
