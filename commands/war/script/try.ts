import { scenarioSchema } from "../../../engine/battle/setup/scenario.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Point } from "../../../engine/map/map.js";
import { degreeWords, wrapped } from "../../../engine/map/projection/degrees.js";
import { type Args, BATTLE_HOOKS, type Script } from "../../../engine/script/script.js";
import type { TriedHook } from "../../../engine/script/trial.js";
import { mapInUse } from "../../../engine/view/maps.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, bullet, code, heading, lines, quote, small } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { choice } from "../../options/basic.js";
import { figure } from "../../wording/phrases.js";
import { battleNear } from "../access/find-battle.js";
import { packedOf } from "../access/load-battle.js";
import { inScenario, unitName } from "../access/options.js";
import { musterOf } from "../access/scenarios.js";
import { ownScenario } from "../access/viewpoint.js";
import { argsOption, installed } from "./options.js";
import { propsOf } from "./props.js";

const WRITES_SHOWN = 10;
const USUAL_SIZE = { width: 640, height: 400 };

function accountOf({ hook, occasion, result, fault, writes, logged }: TriedHook): string {
  const more = writes.length - WRITES_SHOWN;
  const ending = {
    done: "Its work takes the place of the built-in rule.",
    "built-in": "It asks for the built-in rule.",
  };
  const returned =
    typeof result === "number"
      ? `It returns ${bold(`${result}`)}.`
      : hook === "mapChange"
        ? undefined
        : ending[result];
  return lines(
    `${bold(hook)}: ${occasion}`,
    logged.map(quote),
    writes.slice(0, WRITES_SHOWN).map((write) => bullet(code(write))),
    more > 0 && bullet(`and ${figure(more)} more`),
    fault ? `⚠️ ${fault}` : (returned ?? (writes.length === 0 && "It changes nothing.")),
  );
}

async function tryProjection(
  { host, state, viewer, channel }: Look,
  script: Script,
  args: Args,
): Promise<string> {
  const { width, height } = mapInUse(state, viewer, [channel]) ?? USUAL_SIZE;
  const { round, extent } = await host.jobs.run("project-map", { script, args, width, height });
  const words = ({ x, y }: Point): string =>
    round ? degreeWords({ x: wrapped(x), y }) : `${Math.round(x) + 0}, ${Math.round(y) + 0} m`;
  return lines(
    `${bold("toPlace")} and ${bold("toPixel")} agree on a map of ${width} × ${height} pixels.`,
    `Its places lie between ${words(extent.from)} and ${words(extent.to)}.`,
  );
}

export const tryScript = command({
  name: "script try",
  summary: "Call a script's hooks once and see what they would do; nothing is kept",
  who: "gm",
  options: {
    script: required(installed, "The script"),
    hook: optional(choice(BATTLE_HOOKS), "Only this hook"),
    unit: optional(unitName, "The unit that it is for"),
    target: optional(unitName, "Whom that unit attacks, or is attacked by"),
    args: argsOption,
    scenario: inScenario,
  },
  examples: ["/script install example:lightning", "/script try lightning args:dice=4, leaps=1"],
  async prepare(look, { script, hook, unit, target, args, scenario }) {
    if (hook && !script.hooks.includes(hook)) refuse(`${script.name} exports no ${hook}.`);
    const hooks = hook ? [hook] : BATTLE_HOOKS.filter((one) => script.hooks.includes(one));
    const projection =
      !hook && script.hooks.includes("toPlace") && (await tryProjection(look, script, args ?? {}));
    if (hooks.length === 0) return { projection, tried: [] };
    const record = scenario ? ownScenario(look, scenario) : battleNear(look);
    // Dice of their own, so that a trial foretells none of the battle's.
    const key = look.diceKey("script trial", 0);
    const ground = (): unknown => JSON.parse(look.host.bundle.text("data/scripts/proving-ground.json"));
    const field = record ? packedOf(look, record) : musterOf(look, scenarioSchema.parse(ground()), key);
    const trial = {
      props: { ...propsOf(look), scripts: [script] },
      script: { name: script.name, args },
      hooks,
      unit,
      target,
    };
    return {
      projection,
      where: record?.name ?? "the proving ground",
      tried: await look.host.jobs.run("try-script", { field, key, trial }),
    };
  },
  run: (_, { script }, { projection, where, tried }) => ({
    private: lines(
      heading(`A trial of ${script.name}`),
      tried.map(accountOf),
      projection,
      small(where ? `Tried on a copy of ${where}. Nothing was changed.` : "Nothing was changed."),
    ),
    data: { tried },
  }),
});
