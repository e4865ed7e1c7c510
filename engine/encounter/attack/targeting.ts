import { type Actor, hindrance } from "../abilities/hindrance.js";
import { type Combatant, countOf } from "../combatant.js";
import { whoIs } from "../events.js";
import { canBeTargeted, draw, type Play, sideOf } from "../play.js";

/** A target that conditions force on an actor; `lost` if they leave it none. */
export type Redirection = { to: Combatant | "lost" } | { to: "referee" } | undefined;

/** The three conditions on targets, in their order: each overrides the one before. */
export function redirect(play: Play, actor: Actor, slot: string): Redirection {
  const { who, member, part } = actor;
  if (!play.round || !play.field || part.effects.length === 0) return undefined;
  const { party, foes } = play.field;
  for (const condition of ["random-friend", "random-target"] as const) {
    const by = hindrance(play, actor, condition);
    if (!by) continue;
    play.emit({ type: "hindered", who: whoIs(who), members: 1, condition, by });
    const among = condition === "random-friend" ? sideOf(play, who) : [...party, ...foes];
    // A member of a group has its fellows to turn on.
    const others = among.filter((other) => canBeTargeted(other) && (other !== who || countOf(who) > 1));
    return {
      to:
        draw(play, who, `stray ${slot}`, play.field.board?.nearest(who, others) ?? others, member) ?? "lost",
    };
  }
  const by = hindrance(play, actor, "disable-target");
  if (by && who.side === "character") {
    play.emit({ type: "hindered", who: whoIs(who), members: 1, condition: "disable-target", by });
  }
  return by && { to: "referee" };
}

/** The named target, if it is still on the field. */
export function named({ field, state }: Play, id: string | undefined): Combatant | undefined {
  const target = id === undefined ? undefined : state.combatants[id];
  return target && target.encounter === field?.encounter.key ? target : undefined;
}
