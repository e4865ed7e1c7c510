import { type Battle, note } from "../battle.js";
import { rangeTo } from "../combat/attacks.js";
import { ALOFT, type Arm, type Unit } from "../unit.js";
import { halt } from "./course.js";
import { tire } from "./endurance.js";

/** Passengers get down when their target is this much farther off than their attack reaches. */
const DISMOUNT_MARGIN = 30;

/** Why a unit cannot mount a transport; nothing if it can. */
export function mountObjection(unit: Unit, transport: Unit): string | undefined {
  if (transport === unit) return "cannot mount itself";
  if (transport.carrier || unit.passengers.length > 0)
    return "cannot mount: a transport is never itself carried";
  const taken = transport.passengers.reduce((sum, one) => sum + (one === unit ? 0 : one.number), 0);
  const room = Math.floor((transport.kit.movement?.capacity ?? 0) * transport.number) - taken;
  return unit.number > room
    ? `does not fit on ${transport.name}, which has room for ${Math.max(0, room)}`
    : undefined;
}

export function mount(battle: Battle, unit: Unit, transport: Unit): void {
  dismount(battle, unit);
  unit.carrier = transport;
  unit.manned = -1;
  transport.passengers = [...transport.passengers, unit].sort((a, b) => a.id - b.id);
  battle.stride = Infinity;
  halt(unit);
  ride(battle, unit, transport);
  note(battle, unit, "mounted", { name: transport.name });
}

export function mayDismount({ carrier }: Unit): boolean {
  return !carrier || (carrier.altitude <= ALOFT && carrier.jump === "none");
}

export function dismount(battle: Battle, unit: Unit): void {
  const { carrier } = unit;
  if (!carrier) return;
  carrier.passengers = carrier.passengers.filter((one) => one !== unit);
  const at = unit.kit.routes[unit.realm]?.footing(unit, 50) ?? unit;
  if (at !== unit) battle.stride = Infinity;
  unit.x = at.x;
  unit.y = at.y;
  unit.carrier = undefined;
  unit.altitude = 0;
  if (!unit.retreating) unit.reviewCounter = 0;
  unit.jump = "none";
  unit.pixel = -1;
  note(battle, unit, "dismounted", { name: carrier.name });
}

/** A passenger whose attack cannot be used mounted gets down by itself. Returns whether it did. */
export function dismountToFight(battle: Battle, unit: Unit, { armament }: Arm): boolean {
  const { target } = unit;
  const close = target && rangeTo(unit, target, armament.melee) <= armament.reach + DISMOUNT_MARGIN;
  if (!(close || unit.aim) || !mayDismount(unit)) return false;
  dismount(battle, unit);
  return true;
}

/** A passenger is wherever its transport is. */
export function ride(battle: Battle, unit: Unit, carrier: Unit): void {
  unit.x = carrier.x;
  unit.y = carrier.y;
  unit.realm = carrier.realm;
  unit.altitude = carrier.altitude;
  unit.faceX = carrier.faceX;
  unit.faceY = carrier.faceY;
  unit.stepX = carrier.stepX;
  unit.stepY = carrier.stepY;
  unit.pace = carrier.pace;
  unit.jump = carrier.jump === "between" ? "between" : "none";
  tire(battle, unit);
}
