import { copy, same, type Table } from "../../core/json.js";
import { NAME_LIMIT } from "../../core/names.js";
import { type Battle, type Depot, spotOf, unitOf, type Wall } from "../battle.js";
import { realmOf } from "../field.js";
import { moduleOf } from "../kit.js";
import { usualRanks } from "../ranks/blocks.js";
import { type Destination, Unit } from "../unit.js";
import type { BattleMarker } from "./places.js";
import {
  type DepotPlan,
  type MarkerPlan,
  type UnitPlan,
  unitSchema,
  type WallPlan,
  type Where,
} from "./scenario.js";

/** The things of a battle as they now stand, in the terms of a scenario. */

export function whereIs({ field }: Battle, { x, y, realm, altitude = 0 }: Destination): Where {
  const [east, south] = [x, y].map((metres) => Math.round(metres * 100) / 100) as [number, number];
  if (realm === 0 && altitude === 0) return [east, south];
  const { plane, interstice } = realmOf(field, realm);
  return { x: east, y: south, altitude: Math.round(altitude), plane, interstice };
}

function traitsOf(unit: Unit): Table<unknown> {
  const {
    manning,
    damagePoints,
    height,
    statedZone,
    speed,
    maxEndurance,
    intelligence,
    secrecy,
    hide,
    supplyType,
  } = unit;
  const zone = statedZone < 0 ? undefined : statedZone;
  return {
    manning,
    damagePoints,
    height,
    zone,
    speed,
    endurance: maxEndurance,
    intelligence,
    secrecy,
    hide,
    supplyType,
    class: unit.class,
    grade: unit.grade,
    ranks: unit.ranks === "none" ? undefined : unit.ranks,
    depth: unit.depth || undefined,
  };
}

/** It states only the traits that differ from its template's. */
export function planOfUnit(battle: Battle, unit: Unit): UnitPlan {
  const { name, force, kit, number, manning, presence, formation } = unit;
  const { template, ...outfit } = kit.outfit;
  const usual: Table<unknown> = {
    attacks: [],
    ...traitsOf(new Unit(force, kit)),
    ranks: usualRanks(kit),
    ...moduleOf(battle, "unit", template),
  };
  const traits = Object.entries({ ...traitsOf(unit), ...outfit }).filter(
    ([key, value]) => !same(value, usual[key]),
  );
  const left = (other: Unit | undefined): string | undefined =>
    other?.live || other?.presence === "waiting" ? other.name : undefined;
  return unitSchema.parse(
    copy({
      name,
      force: force.number > 0 ? force.plan.name : undefined,
      template,
      ...Object.fromEntries(traits),
      number: number < manning ? number : undefined,
      at: whereIs(battle, unit),
      facing: Math.round(unit.facing) % 360 || undefined,
      destinations: unit.destinations.map((spot) => whereIs(battle, spot)),
      arrives: presence === "waiting" ? unit.arrives : 0,
      superior: left(unit.superior),
      supports: unit.supports.flatMap((other) => left(other) ?? []),
      mountedOn: left(unit.carrier),
      formation: formation === "none" ? undefined : formation,
      characters: unit.characters,
      note: unit.note || undefined,
    }),
  );
}

export function planOfDepot(
  battle: Battle,
  { force, site, overrun: _, destroyed: __, ...rest }: Depot,
): DepotPlan {
  const at = unitOf(battle, site.unit)?.name ?? whereIs(battle, site);
  return { ...rest, force: battle.forces[force]?.plan.name ?? "", at };
}

export function planOfWall(battle: Battle, { owner, realm, ...rest }: Wall): WallPlan {
  return {
    ...rest,
    plane: realmOf(battle.field, realm).plane,
    owner: owner > 0 ? battle.forces[owner]?.plan.name : undefined,
  };
}

export function planOfMarker(battle: Battle, { site, ...rest }: BattleMarker): MarkerPlan {
  return { ...rest, at: whereIs(battle, spotOf(battle, site)), unit: unitOf(battle, site.unit)?.name };
}

/** Copies become units of their own, so that each can be edited by the name that it has in play. */
export function singly(battle: Battle): (plan: UnitPlan) => UnitPlan[] {
  const byName = new Map(battle.units.map((unit) => [unit.name, unit]));
  return (plan) => {
    if (plan.copies === 1) return [plan];
    return Array.from({ length: plan.copies }, (_, at) => {
      const unit = byName.get(`${plan.name.slice(0, NAME_LIMIT - 6)} ${at + 1}`) as Unit;
      return {
        ...plan,
        name: unit.name,
        copies: 1,
        step: unitSchema.shape.step.parse(undefined),
        at: whereIs(battle, unit),
      };
    });
  };
}
