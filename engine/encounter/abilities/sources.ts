import { same } from "../../core/json.js";
import { fold } from "../../core/names.js";
import { borne, type Source } from "../../effects/bearer.js";
import { casterGone } from "../../effects/expiry.js";
import { type Combatant, isWithParty } from "../combatant.js";
import { isEquipped } from "../gear/hands.js";
import { identify } from "../gear/nature.js";
import { lookUp, type Play } from "../play.js";
import { regroup } from "../roster/groups.js";
import { clamp } from "../stats.js";
import { afflict, isImmune, relieveAll } from "./afflict.js";

interface Supply {
  effect: string;
  source: Source;
  secret?: boolean;
}

function suppliesOf({ state }: Play, who: Combatant): Supply[] {
  if (who.status === "dead") return [];
  const inArea = isWithParty(who) && !who.away && state.party.order.includes(who.id);
  const area = inArea
    ? state.party.area.map((supply): Supply => ({ ...supply, source: { kind: "area" } }))
    : [];
  if (who.side !== "character") return area;
  const items = who.sheet.items
    .filter(isEquipped)
    .flatMap(({ gear }) =>
      gear.effects.map((effect): Supply => ({ effect, source: { kind: "item", name: gear.name } })),
    );
  return [...area, ...items];
}

/** Brings effects into step with what is equipped, which shows its nature, and with where the party is. */
export function followSources(play: Play, who: Combatant): void {
  if (who.side === "character")
    for (const item of who.sheet.items) if (isEquipped(item)) identify(play, who, item);
  const supplies = suppliesOf(play, who);
  for (const { effect: name, source, secret } of supplies) {
    const effect = play.library.use("effect", name);
    const from = source.kind === "item" ? source.name : "the area";
    for (const part of isImmune(who, effect) ? [] : [...who.parts]) {
      if (borne(part, name)?.sources.some((held) => same(held, source))) continue;
      afflict(play, who, part, part.count, { effect, source, from, certain: true, secret });
    }
  }
  for (const why of ["item", "area"] as const) {
    relieveAll(play, who, {
      why,
      lifts: (source, { effect }) =>
        source.kind === why &&
        !supplies.some((supply) => same(supply.source, source) && fold(supply.effect) === fold(effect.name)),
    });
  }
  regroup(who);
  clamp(who, play.state.settings);
}

/** Effects that are part of a monster's nature come with it, unannounced. */
export function takeNature(play: Play, who: Combatant): void {
  if (who.side === "character") return;
  const quiet = { ...play, emit: (): void => {} };
  for (const name of who.monster.effects) {
    const effect = play.library.use("effect", name);
    for (const part of who.parts)
      afflict(quiet, who, part, part.count, { effect, source: { kind: "nature" }, certain: true });
  }
}

/** Ends what hangs on a caster who has fallen or left. */
export function releaseHold(play: Play, caster: Combatant): void {
  const lifting = casterGone(caster.id);
  const { field, state } = play;
  const bearers = new Set([
    ...(field?.party ?? []),
    ...(field?.foes ?? []),
    ...lookUp(state, state.party.order),
  ]);
  for (const who of bearers) if (relieveAll(play, who, lifting)) regroup(who);
}
