import { fold } from "../../../engine/core/names.js";
import type { GameMap } from "../../../engine/map/map.js";
import { callsIn, callsOf } from "../../../engine/script/calls.js";
import type { Args, Hook } from "../../../engine/script/script.js";
import type { Look } from "../../frame/call.js";
import { loadBattle } from "../access/load-battle.js";
import { planOf } from "../access/scenarios.js";

/** Something that names a script, and the hook that it needs of it. */
export interface Use {
  name: string;
  user: string;
  hook: Hook;
}

export function mapsProjectedBy(name: string, { campaign }: Look): { map: GameMap; args: Args }[] {
  return Object.values(campaign.state.maps).flatMap((map) => {
    const { projection } = map;
    return projection.kind === "scripted" && fold(projection.script) === fold(name)
      ? { map, args: projection.args }
      : [];
  });
}

/** Of every script. A battle that is over runs none again. */
export function usesIn(look: Look): Use[] {
  const { library, maps, scenarios, battles } = look.campaign.state;
  const by = (user: string, calls: readonly Omit<Use, "user">[]): Use[] =>
    calls.map(({ name, hook }) => ({ name, hook, user }));
  return [
    ...Object.values(library).flatMap(({ entry }) => by(`the ${entry.kind} ${entry.name}`, callsOf(entry))),
    ...Object.values(maps).flatMap(({ name, projection }) =>
      by(
        `the map ${name}`,
        projection.kind === "scripted" ? [{ name: projection.script, hook: "toPlace" }] : [],
      ),
    ),
    ...Object.values(scenarios).flatMap((record) => {
      const plan = planOf(look, record);
      return by(`the scenario ${record.name}`, callsIn({ modules: plan.modules, rules: plan }));
    }),
    ...Object.values(battles).flatMap((record) =>
      record.over ? [] : by(`the battle ${record.name}`, callsIn(loadBattle(look, record).battle)),
    ),
  ];
}

export function usesOf(script: string, uses: readonly Use[]): Use[] {
  return uses.filter(({ name }) => fold(name) === fold(script));
}

export function usersOf(script: string, uses: readonly Use[]): string[] {
  return [...new Set(usesOf(script, uses).map(({ user }) => user))];
}
