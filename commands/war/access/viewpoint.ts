import type { Seat } from "../../../engine/battle/orders/order.js";
import {
  type BattleRecord,
  type ScenarioRecord,
  seatId,
  seatOf,
  seatsOf,
} from "../../../engine/campaign/battles.js";
import { findByName, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { type Onlooker, pictureOf, type SeenBattle } from "../../../engine/view/battle.js";
import { commanderFor, isUmpire } from "../../../engine/view/battle-access.js";
import { seatName, UMPIRE } from "../../../engine/view/battle-staff.js";
import { requireGm } from "../../frame/access.js";
import type { Look } from "../../frame/call.js";
import { battleHere } from "./find-battle.js";
import { type LoadedBattle, loadBattle } from "./load-battle.js";

/** A battle, or a scenario's first second, as one speaker may look at it. */
export interface Viewpoint extends LoadedBattle {
  record: BattleRecord | ScenarioRecord;
  seats: Seat[];
  onlooker: Onlooker;
  /** They may see, edit and order anything. */
  umpire: boolean;
}

export function ownScenario(look: Look, name: string): ScenarioRecord {
  requireGm(look, "work on a scenario");
  const own = Object.values(look.campaign.state.scenarios);
  if (own.length === 0)
    refuse("This campaign has no scenario of its own. Copy or begin one with /scenario create.");
  return findByName(tidy(name), own, "scenario of this campaign's own");
}

/** The battle here, or the scenario that the request names, seen whole. Only an umpire may be shown that. */
export function overview(look: Look): Viewpoint {
  const { scenario } = look.request.options;
  const record = scenario ? ownScenario(look, scenario) : battleHere(look);
  const loaded = loadBattle(look, record);
  const umpire = isUmpire(look.viewer, loaded.battle);
  return { ...loaded, record, seats: "turn" in record ? seatsOf(record) : [], onlooker: UMPIRE, umpire };
}

/** `deed` completes "Only the GM can …". */
export function asUmpire(look: Look, deed: string): Viewpoint {
  const whole = overview(look);
  if (!whole.umpire) requireGm(look, `${deed} in a controlled battle`);
  return whole;
}

/** Whose eyes the speaker may borrow with `as`. Once a battle is over, it has no secrets. */
export function eyesOf(look: Look, whole: Viewpoint): { name: string; onlooker: Onlooker }[] {
  const { battle, record, seats, umpire } = whole;
  const named = (seat: Seat): { name: string; onlooker: Seat } => ({
    name: seatName(battle, seat),
    onlooker: seat,
  });
  if (umpire || ("over" in record && record.over)) {
    // Through a force that nobody leads, all its units are the onlooker's.
    const forces = battle.forces
      .slice(1)
      .map(
        ({ number }) =>
          seats.find(({ id }) => id === seatId(number)) ?? { id: seatId(number), force: number, gm: true },
      );
    const parts = seats.filter(({ unit }) => unit !== undefined);
    return [{ name: "GM", onlooker: UMPIRE }, ...[...forces, ...parts].map(named)];
  }
  const own = "turn" in record && commanderFor(look.viewer, record);
  return own ? [named(seatOf(own))] : [];
}

/** A commander looks through their own eyes, even if they are the GM, unless they say otherwise. */
export function viewpointOf(look: Look): Viewpoint {
  const whole = overview(look);
  const [{ record }, eyes, as] = [whole, eyesOf(look, whole), tidy(look.request.options.as ?? "")];
  const [first, another] = eyes;
  if (!first) refuse(`You have no command in ${record.name}. Take one with /battle join.`);
  if (as && !another && !first.name.toLowerCase().startsWith(as.toLowerCase()))
    refuse(`You command ${first.name}, and see the battle through nobody else's eyes.`);
  if (as) return { ...whole, onlooker: findByName(as, eyes, "force or commander").onlooker };
  const own = "turn" in record && commanderFor(look.viewer, record);
  return { ...whole, onlooker: own ? seatOf(own) : first.onlooker };
}

export function pictureFrom({
  battle,
  onlooker,
  seats,
}: Pick<Viewpoint, "battle" | "onlooker" | "seats">): SeenBattle {
  return pictureOf(battle, onlooker, seats);
}
