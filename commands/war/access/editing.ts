import type { Edit, Patch } from "../../../engine/battle/setup/edits.js";
import { whereIs } from "../../../engine/battle/setup/plans.js";
import type { Where } from "../../../engine/battle/setup/scenario.js";
import type { Table } from "../../../engine/core/json.js";
import { fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { SeenBattle } from "../../../engine/view/battle.js";
import type { Call, Look } from "../../frame/call.js";
import { type Command, command } from "../../frame/command.js";
import { small } from "../../frame/markup.js";
import { joined, type Message } from "../../frame/message.js";
import type { Options, ValuesOf } from "../../frame/option.js";
import type { Mustered } from "../jobs/jobs.js";
import { announced } from "./find-battle.js";
import { loadBattle, packedOf } from "./load-battle.js";
import { inScenario } from "./options.js";
import { landmarksOf, placeIn, spotAt } from "./places.js";
import { keepScenario, modulesOf, planOf, tryMuster } from "./scenarios.js";
import { asUmpire, pictureFrom, type Viewpoint } from "./viewpoint.js";

/** A battle or a scenario, laid open to be changed. */
export interface Bench extends Viewpoint {
  look: Look;
  picture: SeenBattle;
}

export interface EditPlan {
  edits: Edit[];
  /** For the speaker, from how things stand afterwards. */
  told(after: Bench): string | Message;
  /** What else must change with it, and what the battle's channel hears. */
  besides?(call: Call): string | undefined;
  data?: Record<string, unknown>;
}

/** The options that were given, as a patch. `none` clears a text. */
export function patchOf(options: Table<unknown>): Patch {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [
      key,
      typeof value === "string" && /^(none|-)$/i.test(value) ? undefined : value,
    ]),
  );
}

interface Editing<Given extends Options>
  extends Pick<Command<Given>, "name" | "summary" | "options" | "examples"> {
  change(bench: Bench, options: ValuesOf<Given>): EditPlan | Promise<EditPlan>;
}

interface Worked extends EditPlan {
  bench: Bench;
  result?: Mustered | Uint8Array;
}

/** A command that changes the battle here or, given `scenario`, one of the campaign's scenarios. */
export function editing<Given extends Options>({ change, ...definition }: Editing<Given>): Command {
  return command<Given, Worked>({
    ...definition,
    who: "anybody",
    writes: true,
    options: { ...definition.options, scenario: inScenario },
    async prepare(look, options) {
      const whole = asUmpire(look, `use /${definition.name}`);
      const { record } = whole;
      const bench = { ...whole, look, picture: pictureFrom(whole) };
      const { scenario: _, ...own } = options as ValuesOf<Given> & { scenario?: string };
      const wanted = await change(bench, own as ValuesOf<Given>);
      const { edits } = wanted;
      if (edits.length === 0) return { ...wanted, bench };
      if ("plan" in record)
        return { ...wanted, bench, result: await tryMuster(look, planOf(look, record), edits) };
      if (record.over) refuse(`${record.name} is over, and can no longer be changed.`);
      const input = { ...packedOf(look, record), edits, entries: modulesOf(look) };
      return { ...wanted, bench, result: await look.host.jobs.run("edit-battle", input) };
    },
    run(call, _, { bench, result, told, besides, data }) {
      const { record: old } = bench;
      let record = "plan" in old ? call.state.scenarios[fold(old.name)] : call.state.battles[old.channel];
      if (
        !record ||
        record.blob !== old.blob ||
        ("plan" in old && "plan" in record && record.plan !== old.plan)
      )
        refuse(`${old.name} changed while that was being worked out. Try again.`);
      if (result instanceof Uint8Array) record.blob = call.stash(result);
      else if (result) record = keepScenario(call, result);
      const news = besides?.(call);
      const after = { ...bench, ...loadBattle(call, record), record, look: call };
      const where =
        "plan" in record &&
        result &&
        small(`In the scenario ${record.name}. A battle that has begun is not changed.`);
      return {
        ...(news && "channel" in record ? announced(call, record, news) : {}),
        private: joined(told({ ...after, picture: pictureFrom(after) }), where || undefined),
        data,
      };
    },
  });
}

/** A place for a plan. With `follows`, a marker, depot or unit is kept by name, so that the thing moves with it. */
export function whereIn(bench: Bench, text: string, { follows = false } = {}): Where {
  const { picture } = bench;
  const place = placeIn(text, bench, landmarksOf(bench, picture));
  const spot = spotAt(bench, place);
  const name = place.landmark?.name;
  if (
    follows &&
    name &&
    spot.altitude === 0 &&
    [...picture.markers, ...picture.units, ...picture.depots].some((one) => one.name === name)
  )
    return name;
  return whereIs(bench.battle, spot);
}
