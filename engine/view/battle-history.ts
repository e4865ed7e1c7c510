import { type Battle, type Cloud, type Outcome, unitOf } from "../battle/battle.js";
import type { Numbers } from "../battle/columns.js";
import { near, type Spot } from "../battle/field.js";
import type { Choice } from "../battle/force.js";
import { membersOf, ROW, STATE, type Turn } from "../battle/history.js";
import { readsReports } from "../battle/orders/terms.js";
import type { Onlooker } from "./battle.js";

export interface Token extends Spot {
  /** A unit's name, or a contact's label. It is the same from frame to frame. */
  name: string;
  force: number;
  icon?: string;
  altitude: number;
  facing: number;
  number: number;
  retreating: boolean;
  fighting: boolean;
  /** It is only where it was last known. */
  stale: boolean;
  rough: boolean;
}

export interface Scene {
  second: number;
  tokens: Token[];
  smoke: Cloud[];
  fires: Cloud[];
  /** The indexes of the sections of wall that are open or breached. */
  gaps: number[];
}

/** A replay shows a force the smoke and fire that came this near one of its units or of its contacts in sight. */
const NEARBY = 300;

function tokensOf(
  rows: Numbers,
  who: (id: number) => Pick<Token, "name" | "force" | "icon"> | undefined,
): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < rows.length; at += ROW.length) {
    const [id = 0, x = 0, y = 0, realm = 0, altitude = 0, facing = 0, number = 0, state = 0] = rows.subarray(
      at,
      at + ROW.length,
    );
    const known = who(id);
    const [retreating, fighting, seen, rough] = [
      STATE.retreating,
      STATE.fighting,
      STATE.seen,
      STATE.rough,
    ].map((bit) => (state & bit) > 0);
    if (known)
      tokens.push({
        ...known,
        x,
        y,
        realm,
        altitude,
        facing,
        number,
        retreating: !!retreating,
        fighting: !!fighting,
        stale: !seen,
        rough: !!rough,
      });
  }
  return tokens;
}

/** The scenes of some turns: the whole truth for the GM, and for a seat what its force knew at the time. */
export function replayOf(battle: Battle, turns: readonly Turn[], onlooker: Onlooker): Scene[] {
  const seat = onlooker.force === undefined ? undefined : onlooker;
  const key = seat && (readsReports(battle, seat) ? `seat ${seat.id}` : seat.force);
  return turns.flatMap(({ frames }) =>
    frames.map(({ second, units, pictures, clouds, fires, gaps }) => {
      const own = tokensOf(units, (id) => {
        const unit = unitOf(battle, id);
        const shown = unit && (!seat || unit.force.number === seat.force);
        return shown ? { name: unit.name, force: unit.force.number, icon: unit.kit.outfit.icon } : undefined;
      });
      const others = tokensOf(pictures[key ?? ""] ?? new Float32Array(), (id) => {
        const contact = battle.forces[seat?.force ?? -1]?.contacts[id - 1];
        return contact && { name: `#${id}`, force: contact.force, icon: contact.kit?.outfit.icon };
      });
      const tokens = [...own, ...others];
      const shown = (cloud: Cloud): boolean =>
        !seat || tokens.some((token) => !token.stale && near(token, cloud, NEARBY));
      return { second, tokens, smoke: clouds.filter(shown), fires: fires.filter(shown), gaps };
    }),
  );
}

export interface Summary {
  seconds: number;
  over: boolean;
  outcome?: Outcome;
  /** `number` counts reinforcements to come; `force` is the force's own number. */
  forces: {
    force: number;
    name: string;
    number: number;
    manning: number;
    units: number;
    destroyed: number;
  }[];
}

/** Every force's figures for the GM, and for everybody once the battle is over; until then a seat gets its own. */
function opened(battle: Battle, onlooker: Onlooker): Battle["forces"] {
  return battle.forces.filter(
    ({ number }) => number > 0 && (battle.outcome || (onlooker.force ?? number) === number),
  );
}

export function summaryOf(battle: Battle, onlooker: Onlooker): Summary {
  const members = membersOf(battle);
  const forces = opened(battle, onlooker).map(({ number, plan, units }) => {
    const raised = units.filter(({ presence }) => presence !== "removed");
    return {
      force: number,
      name: plan.name,
      number: members[number] ?? 0,
      manning: raised.reduce((sum, { manning }) => sum + manning, 0),
      units: raised.length,
      destroyed: raised.filter(({ presence }) => presence === "destroyed").length,
    };
  });
  return { seconds: battle.second, over: battle.outcome !== undefined, outcome: battle.outcome, forces };
}

/** Each force's members over time. */
export function strengthsOf(
  battle: Battle,
  turns: readonly Turn[],
  onlooker: Onlooker,
): { force: number; name: string; points: [second: number, members: number][] }[] {
  const strengths = turns.flatMap((turn) => turn.strengths);
  return opened(battle, onlooker).map(({ number, plan }) => ({
    force: number,
    name: plan.name,
    points: strengths.map(({ second, numbers }) => [second, numbers[number] ?? 0]),
  }));
}

/** Why the computer chose as it did at a force's last reviews, the newest last. It is for the GM and the force's own. */
export function reasonsOf(battle: Battle, force: number, onlooker: Onlooker): Choice[] {
  return (onlooker.force ?? force) === force ? (battle.forces[force]?.choices ?? []) : [];
}
