import type { Family } from "../../frame/command.js";
import { advance, ready } from "./advance.js";
import { forecast } from "./after/forecast.js";
import { replay } from "./after/replay.js";
import { summary } from "./after/summary.js";
import { melee } from "./heroes/open.js";
import { history } from "./history.js";
import { join, leave } from "./join.js";
import { report, status } from "./look.js";
import { map } from "./map.js";
import { module } from "./module.js";
import { settings } from "./settings.js";
import { end, start } from "./start.js";
import { depot, marker, wall } from "./works.js";

export const BATTLE: Family = {
  name: "battle",
  summary: "Armies under fog of war: begin, join, look and fight on",
  commands: [
    start,
    join,
    ready,
    report,
    map,
    status,
    history,
    advance,
    melee,
    settings,
    leave,
    end,
    summary,
    replay,
    forecast,
    marker,
    depot,
    wall,
    module,
  ],
};
