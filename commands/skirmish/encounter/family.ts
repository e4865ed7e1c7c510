import type { Family } from "../../frame/command.js";
import { forecast } from "../forecast/forecast.js";
import { add } from "./add.js";
import { distance, merge, order, remove, reveal, split } from "./arrange.js";
import { encounterLog } from "./chronicle.js";
import { event } from "./lair.js";
import { quick } from "./quick.js";
import { end, go, hold, resolve, start } from "./run.js";
import { show } from "./show.js";

export const ENCOUNTER: Family = {
  name: "encounter",
  summary: "Set up and run a fight",
  commands: [
    add,
    start,
    quick,
    resolve,
    hold,
    go,
    show,
    remove,
    reveal,
    split,
    merge,
    order,
    event,
    distance,
    forecast,
    encounterLog,
    end,
  ],
};
