import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { prepared } from "../../battle/combat/attacks.js";
import { retreat } from "../../battle/combat/morale.js";
import { hurt } from "../../battle/combat/wounds.js";
import { figureSchema, MEMBER_LIMIT } from "../../battle/modules/fields.js";
import { traitsSchema } from "../../battle/modules/template.js";
import { recover } from "../../battle/nerve/rout.js";
import { NEVER, type Unit } from "../../battle/unit.js";
import { appraise } from "../../battle/values.js";
import { textSchema } from "../../core/fields.js";
import { fixed, type Members, numberReader, plain, taking } from "../members.js";
import type { Stage } from "../stage.js";
import { outfitMembers } from "./outfit.js";
import { whereaboutsMembers } from "./whereabouts.js";

const TRAITS = traitsSchema.required().shape;
const counter = z.int().min(-1e9).max(1e9);
const uses = z.int().min(0).max(1_000_000);
const members = z.int().min(0).max(MEMBER_LIMIT);
const readDamage = numberReader(figureSchema, "The damage");
const readHits = numberReader(uses, "The number of hits");
const flag = z.boolean();
/** A unit counts as surprised for so long after a blow from nowhere. */
const SURPRISE = 15;

export function unitMembers(stage: Stage): Members<Api.Unit, Unit> {
  const { battle } = stage;
  return {
    id: fixed("id"),
    name: fixed("name"),
    template: { get: ({ kit }) => kit.outfit.template },
    presence: fixed("presence"),
    force: fixed("force"),
    commanded: { get: ({ automatic, force }) => !automatic && force.number > 0 },
    note: plain("note", textSchema),
    class: plain("class", TRAITS.class),

    speed: plain("speed", TRAITS.speed, appraise),
    teleports: plain("teleports", uses),
    transfers: plain("transfers", uses),
    shifts: plain("shifts", uses),
    maxEndurance: plain("maxEndurance", TRAITS.endurance),
    endurance: plain("endurance", TRAITS.endurance),

    manning: plain("manning", TRAITS.manning, (unit: Unit) => {
      unit.manning = Math.max(unit.manning, unit.number);
    }),
    number: {
      get: ({ number }) => number,
      take: taking(members),
      put: (unit, number) => renumber(stage, unit, number),
    },
    damagePoints: plain("damagePoints", TRAITS.damagePoints, appraise),
    wound: plain("wound", figureSchema),
    height: plain("height", TRAITS.height),
    zone: {
      get: ({ zone }) => zone,
      take: taking(TRAITS.zone),
      put(unit, zone) {
        unit.statedZone = unit.zone = zone;
      },
    },
    intelligence: plain("intelligence", TRAITS.intelligence),
    secrecy: plain("secrecy", TRAITS.secrecy),
    hide: plain("hide", TRAITS.hide),
    supplyType: plain("supplyType", TRAITS.supplyType),
    offenceValue: { get: ({ offence }) => offence },
    defenceValue: fixed("defenceValue"),
    strength: fixed("strength"),

    status: fixed("status"),
    retreating: {
      get: ({ retreating }) => retreating,
      take: taking(flag),
      put: (unit, flees) =>
        stage.afterSecond(() => {
          if (!unit.live || flees === unit.retreating) return;
          if (flees) return retreat(battle, unit);
          recover(unit);
          unit.reviewCounter = 0;
        }),
    },
    prepared: {
      get: (unit) =>
        unit.alertSince >= 0 && unit.arms.every(({ armament }) => prepared(battle, unit, armament)),
      take: taking(flag),
      put(unit, ready) {
        const longest = Math.max(0, ...unit.arms.map(({ armament }) => armament.ready));
        unit.alertSince = ready ? Math.max(0, battle.second - longest) : -1;
      },
    },
    surprised: {
      get: ({ surprisedAt }) => battle.second - surprisedAt <= SURPRISE,
      take: taking(flag),
      put(unit, surprised) {
        unit.surprisedAt = surprised ? battle.second : NEVER;
        unit.offGuardUntil = surprised && !battle.legacy ? battle.second + SURPRISE : NEVER;
      },
    },
    shieldsUp: plain("shieldsUp", flag),
    holdFire: plain("holdFire", flag),

    generalCounter: plain("generalCounter", counter),
    moveCounter: plain("moveCounter", counter),
    statusCounter: plain("statusCounter", counter),
    supplyCounter: plain("supplyCounter", counter),
    reviewCounter: plain("reviewCounter", counter),

    hurt: {
      call(unit, args) {
        const damage = readDamage(args[0]);
        const hits = args[1] === undefined ? 1 : readHits(args[1]);
        const { attacker } = stage.visit;
        stage.charge(hits / 10);
        return stage.deed(unit, "hurt", args, () => hurt(battle, unit, damage, hits, attacker));
      },
    },
    ...whereaboutsMembers(stage),
    ...outfitMembers(stage),
  };
}

function renumber(stage: Stage, unit: Unit, number: number): void {
  const change = number - unit.number;
  if (!unit.live && unit.presence !== "waiting") return;
  if (change < 0 && unit.live) {
    hurt(stage.battle, unit, 0, 0, stage.visit.attacker);
    unit.falling = Math.min(unit.number, unit.falling - change);
    return;
  }
  stage.afterSecond(() => {
    if (unit.number === 0) return;
    unit.number = Math.max(1, Math.min(MEMBER_LIMIT, unit.number + change));
    unit.manning = Math.max(unit.manning, unit.number);
    appraise(unit);
    stage.battle.widest = Math.max(stage.battle.widest, unit.radius);
  });
}
