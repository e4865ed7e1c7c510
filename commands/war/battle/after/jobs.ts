import type { BattleOutcome } from "../../../../engine/battle/battle.js";
import type { Props } from "../../../../engine/script/turn-scripts.js";
import type { Onlooker } from "../../../../engine/view/battle.js";
import type { Badge, Window } from "../../../map/scene.js";
import type { Packed } from "../../access/load-battle.js";

/** Some forces' members over time. */
export interface Strengths {
  seconds: number[];
  /** In the order in which the forces were asked for. */
  members: number[][];
}

export interface StrengthChart {
  title: string;
  caption: string;
  seconds: number[];
  lines: { badge: Badge; members: number[] }[];
}

/** A replay to be drawn. */
export interface Screening extends Packed {
  onlooker: Onlooker;
  /** Each turn's history, from the first. */
  turns: Uint8Array[];
  span: [from: number, to: number];
  /** The map's id. */
  map: string;
  /** Unset, it takes in all the action. */
  window?: Window;
  /** The most bytes that it may have. */
  limit: number;
}

/** A share of a forecast's battles. */
export interface ForecastShare extends Packed {
  props: Props;
  /** The numbers of the first battle, and of the one after the last. */
  runs: [from: number, to: number];
  /** Milliseconds after which no battle is begun, and after which one is given up. */
  stint: number;
  patience: number;
}

/** How one of them ended. */
export interface ForecastBattle extends BattleOutcome {
  /** By force: the share of its members that fell. */
  lost: number[];
}

export interface ForecastBattles {
  forces: { number: number; name: string; colour: string }[];
  trials: ForecastBattle[];
  /** What went wrong with scripts. */
  faults: string[];
}

declare module "../../../frame/jobs.js" {
  interface Jobs {
    "read-strengths": { input: { turns: Uint8Array[]; forces: number[] }; output: Strengths };
    "draw-strengths": { input: StrengthChart; output: Uint8Array };
    "draw-replay": { input: Screening; output: Uint8Array };
    "try-battles": { input: ForecastShare; output: ForecastBattles };
    "draw-battle-forecast": { input: ForecastBattles & { title: string }; output: Uint8Array };
  }
}
