import type { Lifting } from "../../effects/expiry.js";
import { lift } from "../../effects/expiry.js";
import { followSources, takeNature } from "../abilities/sources.js";
import type { Combatant, Creature, Item } from "../combatant.js";
import { mustered } from "../combatant.js";
import type { Monster } from "../entries/monster.js";
import { whoIs } from "../events.js";
import { asIdentified } from "../gear/nature.js";
import type { Play } from "../play.js";
import { regroup } from "../roster/groups.js";
import { christen } from "../roster/reveal.js";
import { statsOf } from "../stats.js";

const OLD_NATURE: Lifting = { why: "parent", lifts: ({ kind }) => kind === "nature" };

/** An item, or else the monster itself, turns into another entry of its kind. */
export function become(play: Play, who: Combatant, item: Item | undefined, name: string): void {
  if (item) {
    const gear = asIdentified(play.library.use("gear", name));
    play.emit({ type: "became", who: whoIs(who), item: item.gear.name, into: gear.name });
    Object.assign(item, { gear, battered: undefined, spent: undefined, freed: undefined });
    followSources(play, who);
  } else if (who.side !== "character") transform(play, who, play.library.use("monster", name));
}

/** The new form has all its hp and mp, and keeps the effects that were laid on the old. The dead rise in it. */
function transform(play: Play, who: Creature, monster: Monster): void {
  const before = whoIs(who);
  who.monster = monster;
  who.abilities = monster.abilities.map((name) => ({ ability: play.library.use("ability", name), used: 0 }));
  who.recharging = [];
  who.windUp = who.hurt = undefined;
  if (who.status === "dead") who.parts[0].count = Math.max(mustered(who), 1);
  who.status = "standing";
  for (const part of who.parts) lift(part, OLD_NATURE);
  takeNature(play, who);
  for (const part of who.parts) {
    const { maxHp, maxMp } = statsOf(who, play.state.settings, part);
    Object.assign(part, { hp: maxHp, mp: maxMp, scars: undefined });
  }
  regroup(who);
  christen(play, play.field, who, monster.name);
  play.emit({ type: "became", who: before, into: who.name });
}
