import { same, type Table } from "../../../engine/core/json.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { MapItem } from "../../../engine/map/map.js";
import type { Props } from "../../../engine/script/turn-scripts.js";
import type { Call, Look } from "../../frame/call.js";
import { modulesOf } from "../access/scenarios.js";

/** What a job needs in order to run a battle's scripts. A campaign without any sends nothing. */
export function propsOf(look: Look): Props {
  const { state } = look.campaign;
  const scripts = Object.values(state.scripts);
  if (scripts.length === 0) return { scripts, modules: [], items: {} };
  return { scripts, modules: modulesOf(look), items: { ...state.items } };
}

/** Writes back the items that a turn's scripts changed. One that the GM made meanwhile keeps its number. */
export function keepItems({ state, campaign }: Call, before: Table<MapItem>, after: Table<MapItem>): void {
  const taken = new Set(Object.values(campaign.state.items).map(({ number }) => number));
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [was, now] = [before, after].map((items) => (Object.hasOwn(items, key) ? items[key] : undefined));
    if (same(was, now)) continue;
    const current = state.items[key];
    if (current?.note !== was?.note)
      refuse(
        "An item that a script keeps was changed while that turn was being fought, so the turn was dropped. Try again.",
      );
    if (current && now) current.note = now.note;
    else if (now) {
      const number = taken.has(now.number) ? Math.max(...taken) + 1 : now.number;
      state.items[key] = { ...now, number };
      taken.add(number);
    } else {
      delete state.items[key];
      for (const { id, carries } of Object.values(campaign.state.markers))
        if (carries.item === was?.name) delete state.markers[id]?.carries.item;
    }
  }
}
