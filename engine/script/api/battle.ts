import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { type Battle, type Depot, spotOf, unitOf, unitsAround, type Wall } from "../../battle/battle.js";
import { rollDice } from "../../battle/combat/wounds.js";
import { apart, mapAt, realmOf } from "../../battle/field.js";
import type { Force, Site } from "../../battle/force.js";
import { bonusSchema, metresSchema } from "../../battle/modules/fields.js";
import { moduleSchema } from "../../battle/modules/module.js";
import type { BattleMarker } from "../../battle/setup/places.js";
import { depotSchema, markerSchema, wallSchema } from "../../battle/setup/scenario.js";
import type { Unit } from "../../battle/unit.js";
import { setGate } from "../../battle/walls.js";
import { fold } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import { flatChart } from "../../map/projection/chart.js";
import { spotAt } from "../../map/sight/profile.js";
import { fixed, type Members, numberReader, plain, read, taking } from "../members.js";
import type { Stage } from "../stage.js";
import { itemFinder } from "./item.js";
import { constant, define } from "./modules.js";
import { coordinate, realmMembers, spotIn } from "./places.js";

const label = z.union([z.string(), z.number()]);
const readSides = numberReader(z.int().min(1).max(1_000_000), "A die's sides");
const readCount = numberReader(z.int().min(0).max(1_000_000), "The number of dice");
const kindSchema = z.enum(moduleSchema.options.map(({ shape }) => shape.kind.value));

export function battleMembers(stage: Stage): Members<Api.Battle, Battle> {
  const { battle } = stage;
  const item = itemFinder(stage);
  let roll: Map<string, Unit> | undefined;
  return {
    name: { get: ({ rules }) => rules.name },
    second: fixed("second"),
    units: { get: ({ present }) => present },
    forces: { get: ({ forces }) => forces.slice(1) },
    maps: {
      get: ({ field }) =>
        field.flatMap(({ maps }) =>
          maps.map(({ name, origin: { x, y }, plane, interstice, width, height, scale }) => ({
            ...{ name, x, y, plane, interstice },
            ...{ width: width * scale.x, height: height * scale.y },
          })),
        ),
    },
    markers: fixed("markers"),
    depots: fixed("depots"),
    walls: fixed("walls"),
    unit: {
      call({ units }, [given]) {
        const name = read(label, given, "A unit's name");
        roll ??= new Map(
          units.flatMap((unit) => (unit.presence === "removed" ? [] : [[fold(unit.name), unit]])),
        );
        return typeof name === "number" ? unitOf(battle, name) : roll.get(fold(name));
      },
    },
    force: {
      call({ forces }, [given]) {
        const name = read(label, given, "A force's name");
        return typeof name === "number"
          ? forces[name]
          : forces.find(({ plan }) => fold(plan.name) === fold(name));
      },
    },
    unitsNear: {
      call(_, [where, metres]) {
        const spot = spotIn(stage, where);
        const around = unitsAround(battle, spot, read(metresSchema, metres, "The distance"));
        return around
          .map((unit) => ({ unit, away: apart(spot, unit) }))
          .sort((a, b) => a.away - b.away)
          .map(({ unit }) => unit);
      },
    },
    groundAt: {
      call({ field }, [where]) {
        const spot = spotIn(stage, where);
        const { ground } = realmOf(field, spot.realm);
        const chart = flatChart({
          origin: { x: ground.left, y: ground.top, z: 0 },
          scale: { x: ground.scaleX, y: ground.scaleY },
        });
        const { terrain, altitude, margin, cover, density } = spotAt(ground, chart, spot);
        return { terrain: terrain.name, altitude, margin, cover, density, map: mapAt(field, spot)?.name };
      },
    },
    roll: {
      call(_, [sides, given = 1]) {
        const count = readCount(given);
        stage.charge(count / 2);
        return rollDice(stage.dice, count, readSides(sides));
      },
    },
    item: { call: (_, [name]) => item(name) },
    module: {
      call: (_, [kind, name]) =>
        constant(
          stage.module(read(kindSchema, kind, "A module's kind"), read(z.string(), name, "A module's name")),
        ),
    },
    define: { call: (_, [module]) => define(stage, module) },
  };
}

/** Moving one that a unit carries sets it down. */
function siteMembers(
  stage: Stage,
): Pick<Members<Api.Marker, { site: Site }>, "x" | "y" | "plane" | "interstice"> {
  const axis = (name: "x" | "y"): Members<Api.Marker, { site: Site }>["x"] => ({
    get: ({ site }) => spotOf(stage.battle, site)[name],
    take: taking(coordinate),
    put(subject, value) {
      subject.site = { ...spotOf(stage.battle, subject.site), [name]: value };
    },
  });
  return {
    x: axis("x"),
    y: axis("y"),
    ...realmMembers(stage, ({ site }: { site: Site }) => spotOf(stage.battle, site)),
  };
}

export function markerMembers(stage: Stage): Members<Api.Marker, BattleMarker> {
  const words = (name: "label" | "note"): Members<Api.Marker, BattleMarker>["note"] => ({
    get: (marker) => marker[name],
    take: taking<string | undefined>(markerSchema.shape[name]),
    put(marker, value) {
      marker[name] = value;
    },
  });
  const slotOf = itemFinder(stage);
  return {
    name: fixed("name"),
    ...siteMembers(stage),
    label: words("label"),
    note: words("note"),
    item: { get: ({ item }) => (item === undefined ? undefined : slotOf(item)) },
  };
}

export function depotMembers(stage: Stage): Members<Api.Depot, Depot> {
  const { supplyType, seconds, conditions } = depotSchema.shape;
  return {
    name: fixed("name"),
    force: { get: ({ force }) => stage.battle.forces[force] as Force },
    ...siteMembers(stage),
    supplyType: plain("supplyType", supplyType.unwrap()),
    seconds: plain("seconds", seconds.unwrap()),
    conditions: plain("conditions", conditions.unwrap()),
    servesRetreating: plain("servesRetreating", z.boolean()),
    destroyed: plain("destroyed", z.boolean()),
  };
}

export function wallMembers(stage: Stage): Members<Api.Wall, Wall> {
  return {
    name: fixed("name"),
    gate: fixed("gate"),
    open: {
      get: ({ open }) => open,
      take: (value, { gate, name }) =>
        gate ? read(z.boolean(), value, "open") : refuse(`${name} is not a gate.`),
      put: (gate, open) => stage.afterSecond(() => gate.open !== open && setGate(stage.battle, gate, open)),
    },
    height: plain("height", wallSchema.shape.height.unwrap()),
    armour: plain("armour", bonusSchema),
    cover: plain("cover", bonusSchema),
    meleeBonus: plain("meleeBonus", bonusSchema),
  };
}
