import { fold } from "../../../../engine/core/names.js";
import type { GameMap } from "../../../../engine/map/map.js";
import { pictureOf, type SeenBattle } from "../../../../engine/view/battle.js";
import type { Moment, Piece } from "../../../../engine/view/battle-replay.js";
import { COLOURS } from "../../../map/options.js";
import type { Area, Badge, Scene, Trail } from "../../../map/scene.js";
import { type LoadedBattle, unpack } from "../../access/load-battle.js";
import { mapsOf } from "../../access/places.js";
import { cloudAreas, isOn, sceneOf } from "../scene.js";
import { badgeOf } from "../tokens.js";
import { windowOn } from "./framing.js";
import type { Screening } from "./jobs.js";
import { mostOf, ReplayPace } from "./pace.js";
import { Reel } from "./reel.js";

/** The view is chosen from so many moments. */
const SAMPLES = 25;
const SECONDS_APART = 2;
const RUBBLE = "#d9cfb8";

/** One frame of a replay. */
export interface Still {
  second: number;
  pieces: Piece[];
  /** The pieces of the frame before that are no more. */
  fallen: Piece[];
  areas: Area[];
  gaps: Trail[];
  /** The members of the film's forces. */
  numbers: Map<number, number>;
}

/** All that a replay shows. Like a scene, it holds only what its audience may know. */
export interface Film {
  /** What never moves. */
  stage: Scene;
  from: number;
  to: number;
  /** What follows is only the chase. */
  decided: number;
  /** By force. */
  sides: Badge[];
  /** Those whose members it counts, with the most that each ever has. */
  forces: { force: number; name: string; most: number }[];
  /** By the name that pieces give. */
  icons: Map<string | undefined, Badge["icon"]>;
  /** The colours that frames add to the stage. */
  inks: string[];
  /** The pieces of its busiest moment. */
  fullest: Piece[];
  seconds(mostFrames: number): number[];
  stills(seconds: readonly number[]): Iterable<Still>;
}

export function filmOf({ onlooker, turns, span, ...screening }: Screening): Film {
  const loaded = unpack(screening);
  const { battle } = loaded;
  const [[from, to], picture, reel] = [span, pictureOf(battle, onlooker), new Reel(battle, turns, onlooker)];
  const map = mapsOf(loaded).find(({ id }) => id === screening.map) as GameMap;
  const here = isOn(loaded, map);
  const counted = picture.forces.filter(({ number }) => number > 0 && number === (picture.force ?? number));
  const numbers = counted.map(({ number }) => number);
  const pace = new ReplayPace(reel.strengths, numbers, span);
  const sampled = pace.seconds(SAMPLES);
  const samples = sampled.map((second) => reel.at(second).pieces.filter(here));
  const fight = samples.slice(0, sampled.findLastIndex((second) => second <= pace.decided) + 1);
  const aims = picture.forces.flatMap(({ objective }) => objective?.at ?? []).filter(here);
  const sides = battle.forces.map(({ number }) => badgeOf(picture, number));
  const shown = new Set(samples.flatMap((pieces) => [...new Set(pieces.map(({ force }) => force))]));
  const icons = new Map(loaded.icons.map((icon) => [fold(icon.name), icon]));

  function* stills(seconds: readonly number[]): Iterable<Still> {
    let before: Piece[] = [];
    for (const second of seconds) {
      const moment = reel.at(second);
      const [left, members] = [new Set(moment.pieces.map(({ id }) => id)), reel.numbersAt(second)];
      // Under the full rules one that was running has left the field, and has no grave.
      const fallen = before.filter(({ id, retreating }) => !left.has(id) && !(retreating && battle.full));
      before = moment.pieces.filter(here);
      const [areas, gaps] = [cloudAreas(moment, here), gapsOf(loaded, map, moment)];
      yield {
        second,
        pieces: before,
        fallen,
        areas,
        gaps,
        numbers: new Map(numbers.map((force) => [force, members[force] ?? 0])),
      };
    }
  }

  return {
    stage: {
      ...sceneOf(loaded, bare(loaded, picture), map, screening.window ?? windowOn(map, fight, aims)),
      caption: picture.force === undefined ? "Whole field" : `As ${sides[picture.force]?.label} knew it`,
      lookouts: undefined,
      grids: false,
      key: sides.filter((_, force) => shown.has(force)),
    },
    from,
    to,
    decided: pace.decided,
    sides,
    forces: counted.map(({ number: force, name }) => ({ force, name, most: mostOf(reel.strengths, force) })),
    icons: new Map(picture.units.map(({ icon }) => [icon, icons.get(fold(icon ?? ""))])),
    inks: [RUBBLE, COLOURS.orange, ...picture.forces.map(({ colour }) => colour)],
    fullest: samples.reduce((most, pieces) => (pieces.length > most.length ? pieces : most)),
    seconds: (most) => pace.seconds(Math.min(most, 1 + Math.ceil((to - from) / SECONDS_APART))),
    stills,
  };
}

/** A picture without all that moves or comes and goes, and with its walls whole. */
function bare({ battle }: LoadedBattle, picture: SeenBattle): SeenBattle {
  const carried = [...battle.markers, ...battle.depots].filter(({ site }) => site.unit);
  const stands = ({ name }: { name: string }): boolean => !carried.some((one) => one.name === name);
  return {
    ...picture,
    ...{ units: [], contacts: [], smoke: [], fires: [], couriers: [] },
    forces: picture.forces.map((force) =>
      battle.forces[force.number]?.objective?.site.unit ? { ...force, objective: undefined } : force,
    ),
    markers: picture.markers.filter(stands),
    depots: picture.depots.filter(stands).map((depot) => ({ ...depot, destroyed: false })),
    walls: picture.walls.map((wall) => ({
      ...wall,
      open: false,
      sections: wall.sections.map((section) => ({ ...section, left: 1 })),
    })),
  };
}

function gapsOf({ battle }: LoadedBattle, map: GameMap, { gaps }: Moment): Trail[] {
  return gaps.flatMap((at) => {
    const section = battle.sections[at];
    const realm = battle.field[battle.walls[section?.wall ?? -1]?.realm ?? -1];
    if (!section || !realm?.maps.some(({ id }) => id === map.id)) return [];
    const { ax, ay, bx, by } = section;
    return {
      points: [
        { x: ax, y: ay },
        { x: bx, y: by },
      ],
      colour: RUBBLE,
      width: 8,
    };
  });
}
