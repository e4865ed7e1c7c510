import type { Family } from "../frame/command.js";
import { copyMap, create } from "./create.js";
import { deploy, use } from "./display.js";
import { at, distance } from "./distance.js";
import { door } from "./doors.js";
import { deleteMap, edit } from "./edit.js";
import { exportMap } from "./export.js";
import { grid } from "./grid.js";
import { importMap } from "./import.js";
import { art, heights } from "./layers.js";
import * as card from "./markers/cards.js";
import * as chain from "./markers/chains.js";
import * as item from "./markers/items.js";
import * as marker from "./markers/markers.js";
import { move } from "./markers/move.js";
import { reproject } from "./reproject.js";
import { info, list, show } from "./show.js";
import { lookout, profile, sight } from "./sight.js";
import { icon, measure } from "./terrain/conventions.js";
import { legend, tie } from "./terrain/legend.js";
import { paint } from "./terrain/paint.js";
import * as terrain from "./terrain/terrains.js";

const LOOKING = [show, list, info, at, distance, sight, lookout, profile];
const MAKING = [importMap, create, legend, tie, paint, heights, art, door, grid, edit, copyMap, reproject];

export const MAP_FAMILIES: readonly Family[] = [
  {
    name: "map",
    summary: "Maps: pictures that the referee understands",
    commands: [...LOOKING, ...MAKING, exportMap, deleteMap, use, deploy, measure],
  },
  {
    name: "marker",
    summary: "Markers and combatants on a map",
    commands: [move, card.show, card.list, marker.add, marker.edit, marker.copyMarker, marker.remove, icon],
  },
  {
    name: "chain",
    summary: "Named lines and outlines on a map",
    commands: [chain.show, chain.add, chain.edit, chain.copyChain, chain.remove],
  },
  {
    name: "item",
    summary: "Numbered notes, for markers to carry",
    commands: [item.show, item.add, item.edit, item.remove],
  },
  {
    name: "terrain",
    summary: "What the colours of a map mean",
    commands: [terrain.list, terrain.show, terrain.set, terrain.pattern],
  },
];
