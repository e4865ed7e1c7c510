import { fold } from "../../engine/core/names.js";
import type { GameMap } from "../../engine/map/map.js";
import { callsOf } from "../../engine/script/calls.js";
import type { Args, Hook } from "../../engine/script/script.js";
import type { Look } from "../frame/call.js";

/** Something that names a script, and the hook that it needs of it. */
export interface Use {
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

export function usesOf(name: string, look: Look): Use[] {
  const { library } = look.campaign.state;
  const modules = Object.values(library).flatMap(({ entry }) =>
    callsOf(entry).map((call) => ({ ...call, user: `the ${entry.kind} ${entry.name}` })),
  );
  const maps = mapsProjectedBy(name, look).map(
    ({ map }): Use => ({ user: `the map ${map.name}`, hook: "toPlace" }),
  );
  return [...modules.filter((call) => fold(call.name) === fold(name)), ...maps];
}
