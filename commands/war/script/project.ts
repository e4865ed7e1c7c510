import { checkMapName } from "../../../engine/campaign/atlas.js";
import { copy } from "../../../engine/core/json.js";
import { fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { GameMap } from "../../../engine/map/map.js";
import type { Args, Script } from "../../../engine/script/script.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { withPicture } from "../../map/create.js";
import { carryAlong } from "../../map/edit.js";
import { pixelSize } from "../../map/layout.js";
import { mapMeant, whichMap } from "../../map/options.js";
import { hangRedrawn, redraw } from "../../map/reproject.js";
import { sizeWords } from "../../map/show.js";
import { type Charts, draftOf, loadCharts, measuresOf } from "../../map/visible-map.js";
import { newName } from "../../options/basic.js";
import { argsOption, installed } from "./options.js";

/** The same picture under a script's projection. */
export async function projected({ host }: Look, map: GameMap, script: Script, args: Args): Promise<GameMap> {
  if (!script.hooks.includes("toPlace"))
    refuse(`${script.name} exports no toPlace and toPixel, so it cannot be the projection of ${map.name}.`);
  const { width, height } = map;
  const projection = await host.jobs.run("project-map", { script, args, width, height });
  if (projection.round) return { ...map, projection };
  // Cells are counted from the corner of the box that holds the map's places.
  const { from, to } = projection.extent;
  const scale = { x: (to.x - from.x) / width, y: (to.y - from.y) / height };
  return { ...map, projection, origin: { ...from, z: map.origin.z }, scale };
}

/** Markers and chains keep their spots on the picture. */
export function adopt(
  call: Call,
  old: GameMap,
  { projection, origin, scale }: GameMap,
  charts: Charts,
): GameMap {
  const map = Object.assign(draftOf(call, old, old), { projection, origin, scale });
  carryAlong(call, old, map, charts);
  return map;
}

export function relyOnScript({ library }: Call, name: string): void {
  library.reliedOn.add(`scripts/${fold(name)}`);
}

export const project = command({
  name: "script project",
  summary: "Let a script say which place each pixel of a map is",
  who: "gm",
  options: {
    script: required(installed, "A script that exports toPlace and toPixel"),
    map: whichMap,
    args: argsOption,
    redraw: optional(newName, "Leave the map alone, and redraw it in this projection under a new name"),
    pixels: optional(pixelSize, "The redrawn map's size: 800 x 600"),
  },
  examples: [
    "/script install example:mercator",
    "/map create name:World kind:square pixels:200 x 100",
    "/script project script:mercator args:north=70, south=-60 redraw:Sea chart pixels:200 x 120",
  ],
  async prepare(look, { script, args = {}, redraw: name, pixels, ...options }) {
    if (pixels && !name) refuse("Only a redrawn map takes pixels. Give its name as redraw.");
    if (name) checkMapName(look.state, name);
    const [old, charts] = [mapMeant(look, options.map), await loadCharts()];
    const onto = await projected(look, { ...copy(old), ...pixels, name: name ?? old.name }, script, args);
    return { old, onto, charts, redrawn: name ? await redraw(look, old, onto, charts) : undefined };
  },
  run(call, { script }, { old, onto, charts, redrawn }) {
    relyOnScript(call, script.name);
    if (redrawn) return hangRedrawn(call, redrawn);
    const map = adopt(call, old, onto, charts);
    return withPicture(
      call,
      map,
      charts,
      `${bold(map.name)} is now ${sizeWords(map, measuresOf(call, map))}.`,
    );
  },
});
