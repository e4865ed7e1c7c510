import { findByName, fold, matches, type Named } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import {
  type Character,
  type Combatant,
  type Creature,
  isCharacter,
  isWithParty,
} from "../../engine/encounter/combatant.js";
import type { Encounter } from "../../engine/encounter/encounter.js";
import { canBeTargeted } from "../../engine/encounter/play.js";
import { charactersOf } from "../../engine/encounter/roster/character.js";
import { hasFallen } from "../../engine/encounter/roster/revival.js";
import { seeCombatant } from "../../engine/view/combatant.js";
import { knownCombatants, knownDrafts } from "../../engine/view/roster.js";
import { controls } from "../frame/access.js";
import type { Look } from "../frame/call.js";
import { channelMention, plainText } from "../frame/markup.js";
import type { OptionKind } from "../frame/option.js";
import { conditionWords } from "../wording/health.js";
import { named, suggestions } from "./named.js";
import { namesIn } from "./quotes.js";

const WHAT = "combatant";

export const draft: OptionKind<Encounter & Named> = named("draft", ({ state, viewer }) =>
  knownDrafts(state, viewer),
);

/** Those of the channel, or of the draft that the command names. */
function known(look: Look): Combatant[] {
  const { state, viewer, channel, request } = look;
  const name = request.options.draft;
  if (!name) return knownCombatants(state, viewer, channel);
  const { key } = draft.read(name, look, "draft");
  return knownCombatants(state, viewer, key).filter(({ encounter }) => encounter === key);
}

/** What happens to a combatant is told where it fights. */
export function checkHere({ channel }: Look, who: Combatant): void {
  const key = who.encounter;
  if (key === undefined || key === channel || key.startsWith("draft:")) return;
  refuse(
    `${who.name} is in a fight in ${channelMention(key)}. Do that there. If it is gone, the GM can use /encounter end with:${who.name}`,
  );
}

export function combatantHint({ state, viewer }: Look, who: Combatant): string {
  const seen = seeCombatant(state, viewer, who);
  return plainText([seen.hidden ? "hidden" : seen.side, conditionWords(seen)].filter(Boolean).join(" · "));
}

/** Anybody whom the viewer can name. The likely ones are suggested, and settle a name that fits several. */
export function combatant(
  likely: (who: Combatant, look: Look) => boolean = () => true,
  { anywhere = false } = {},
): OptionKind<Combatant> {
  return {
    type: "text",
    read(text, look) {
      const all = known(look);
      const [fit, another] = matches(text, all).filter((who) => likely(who, look));
      const who = fit && !another ? fit : findByName(text, all, WHAT);
      if (!anywhere) checkHere(look, who);
      return who;
    },
    suggest: (text, look) =>
      suggestions(
        text,
        known(look).filter((who) => likely(who, look)),
        (who) => combatantHint(look, who),
      ),
  };
}

export const anybody = combatant();
export const standing = combatant(({ status }) => status === "standing");
export const target = combatant(canBeTargeted);

/** Whom the speaker acts as: one of their own characters, or anybody for a GM. */
export const actor = combatant((who, look) => controls(look, who));

const notCharacter = combatant((who) => !isCharacter(who));

export const creature: OptionKind<Creature> = {
  ...notCharacter,
  read(text, look, option) {
    const who = notCharacter.read(text, look, option);
    return isCharacter(who) ? refuse(`${who.name} is a player’s character, and this is for monsters.`) : who;
  },
};

/** Any character of the campaign, the retired too. */
export const character: OptionKind<Character> = named(
  "character",
  ({ state }) => charactersOf(state),
  (who) => (who.retired ? "retired" : who.sheet.kit),
);

const COMPANIES: Record<string, (who: Combatant) => boolean> = {
  all: isWithParty,
  party: isWithParty,
  foes: ({ side }) => side === "foe",
};

/** One name, several with commas between, or a company: `party` (also `all`) or `foes`. */
function severalOf(
  counts: (who: Combatant) => boolean,
  { likely = (_: Combatant): boolean => true, being = "is standing" } = {},
): OptionKind<Combatant[]> {
  const one = combatant(likely);
  const membersOf = (company: string, look: Look): Combatant[] =>
    known(look).filter(
      (who) =>
        COMPANIES[company]?.(who) &&
        counts(who) &&
        !who.away &&
        (who.encounter ?? look.channel) === look.channel,
    );
  return {
    type: "text",
    read(text, look, option) {
      const exact = known(look).some(({ name }) => fold(name) === fold(text));
      if (exact || !Object.hasOwn(COMPANIES, fold(text))) {
        const names = exact ? [text] : namesIn(text);
        return names.length > 0
          ? [...new Set(names.map((name) => one.read(name, look, option)))]
          : refuse("must name somebody");
      }
      const here = membersOf(fold(text), look);
      return here.length > 0
        ? here
        : refuse(`Nobody of the ${fold(text) === "foes" ? "foes" : "party"} ${being} here.`);
    },
    suggest(text, look) {
      const cut = text.lastIndexOf(",") + 1;
      const [before, last] = [text.slice(0, cut), text.slice(cut).trim()];
      const companies = (cut === 0 ? ["party", "foes"] : [])
        .filter((name) => membersOf(name, look).length > 0)
        .map((name) => ({ name }));
      const given = before.split(",").map(fold);
      const rest = known(look).filter((who) => likely(who) && !given.includes(fold(who.name)));
      return suggestions<Named>(last, [...companies, ...rest]).map(({ value }) => ({
        value: `${before} ${value}`.trim(),
      }));
    },
  };
}

export const several = severalOf(canBeTargeted);

/** For healing and cures, `party` takes in the downed. */
export const severalLiving = severalOf((who) => canBeTargeted(who) || who.status === "downed");

export function isLost(who: Combatant): boolean {
  return hasFallen(who) || who.status === "fled";
}

/** For a revival, `party` is all of it that has fallen or fled. */
export const severalLost = severalOf(isLost, { likely: isLost, being: "has fallen" });
