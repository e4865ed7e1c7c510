import { type Battle, note } from "../battle.js";
import { closeTo } from "../field.js";
import { halt } from "../movement/course.js";
import { dismount } from "../movement/transport.js";
import { rout } from "../nerve/rout.js";
import { breaks, countLosses, spreadAlarm } from "../nerve/shock.js";
import { judge, seeDestroyed, sight } from "../sight/knowledge.js";
import type { Presence, Unit } from "../unit.js";
import { appraise } from "../values.js";
import { knowsOf } from "./defence.js";
import { testMorale } from "./morale.js";
import { aimAt, inContact } from "./target.js";

const QUIET = 60;

/** Takes away the members that have fallen. */
export function fall(battle: Battle, unit: Unit): void {
  const { falling } = unit;
  if (falling === 0) return;
  unit.number -= falling;
  unit.dead += falling;
  unit.falling = 0;
  unit.bledAt = battle.second;
  if (battle.full) countLosses(battle, unit, falling);
  appraise(unit);
  if (!battle.turn.record) return;
  if (!unit.losses || battle.second - unit.losses.second >= 60)
    unit.losses = note(battle, unit, "losses", { count: 0 });
  unit.losses.count = (unit.losses.count ?? 0) + falling;
}

/** Takes a unit off the field. Those who have it in sight see it go. */
export function withdraw(
  battle: Battle,
  unit: Unit,
  presence: Exclude<Presence, "waiting" | "present">,
): void {
  unit.presence = presence;
  unit.live = false;
  aimAt(unit, undefined);
  halt(unit);
  if (unit.carrier) unit.carrier.passengers = unit.carrier.passengers.filter((one) => one !== unit);
  unit.carrier = undefined;
  for (const passenger of unit.passengers) dismount(battle, passenger);
  for (const force of battle.forces) {
    const contact = force.known[unit.id];
    if (contact?.seen) seeDestroyed(battle, force, contact);
  }
}

/** The end of a second: everybody's losses count at once, and then those who took fire answer to it. */
export function settleLosses(battle: Battle): void {
  const struck = battle.turn.struck.splice(0);
  for (const unit of struck) fall(battle, unit);
  let destroyed = false;
  for (const unit of struck) {
    const attacker = unit.attacker as Unit;
    unit.attacker = undefined;
    if (attacker !== unit) comeUnderFire(battle, unit, attacker);
    if (unit.number > 0) {
      if (breaks(battle, unit)) rout(battle, unit);
      continue;
    }
    note(battle, unit, "destroyed");
    if (battle.full && !unit.routed) spreadAlarm(unit);
    destroyed = true;
  }
  if (!destroyed) return;
  for (const unit of struck) if (unit.number === 0) withdraw(battle, unit, "destroyed");
  battle.present = battle.present.filter(({ live }) => live);
}

function comeUnderFire(battle: Battle, unit: Unit, attacker: Unit): void {
  const { second } = battle;
  const { force } = unit;
  const known = knowsOf(unit, attacker);
  const close = attacker.live && closeTo(unit, attacker, unit.radius + attacker.radius + 5);
  if (close) unit.watchfulAt = 0;
  if (!known) unit.surprisedAt = second;
  if (!known && close) sight(battle, force, attacker, unit);
  const contact = force.known[attacker.id];
  if (contact && !contact.hostile) judge(force, contact);
  if (second - unit.underFireAt > QUIET) {
    note(battle, unit, "attacked", {
      contact: contact?.seen ? contact.id : undefined,
      truth: { unit: attacker.id },
    });
    if (!unit.retreating) unit.reviewCounter = 0;
  } else if (close && !unit.retreating && !(unit.target && inContact(unit, unit.target)))
    unit.reviewCounter = 0;
  unit.underFireAt = force.underFireAt = force.foughtAt = second;
  if (!unit.sallying) unit.shotBy = contact?.id ?? 0;
  if (unit.alertSince < 0) unit.alertSince = second;
  if (unit.number > 0) testMorale(battle, unit, attacker);
  battle.turn.hooks.struck?.(battle, unit, attacker);
}
