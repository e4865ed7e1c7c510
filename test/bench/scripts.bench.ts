// The battle benchmark's 200 units, with every attack replaced by a script. As in a real turn, each minute starts
// its sandbox afresh. Rates are by the processor time of the whole process.
import { bundle } from "../../bot/bundle.js";
import { openSandbox } from "../../bot/workers/sandbox/sandbox.js";
import { advance } from "../../engine/battle/advance.js";
import { membersOf } from "../../engine/battle/storage/history.js";
import { scriptingOf } from "../../engine/script/hooks.js";
import type { OpenSandbox } from "../../engine/script/sandbox.js";
import type { Script } from "../../engine/script/script.js";
import { begin, checksum, fieldOf, seeded } from "../support/armies.js";
import { hosts } from "../support/hosts.js";

const [UNITS, MINUTES] = [200, 5];
const SOURCES = {
  "one roll a volley": `export function attack({ battle, target, attack, defence }) {
    if (!target) return "built-in";
    const margin = 70 - defence - battle.roll(100);
    if (margin > 0) target.hurt(margin / 10, Math.ceil(attack.users / 4));
  }`,
  "one roll a member": `export function attack({ battle, target, attack, defence }) {
    if (!target) return "built-in";
    for (let left = attack.users; left > 0; left--) {
      const margin = 70 - defence - battle.roll(100);
      if (margin > 0) target.hurt(margin / 10);
    }
  }`,
  "lightning example": bundle.text("data/scripts/lightning.js"),
};
const field = fieldOf(hosts(2, "fronts"));

async function fight(source: string, layout: "fronts" | "intermingled") {
  const scenario = hosts(UNITS, layout);
  const attacks = Object.values(begin(scenario, seeded("begin"), field).modules).flatMap((module) =>
    module.kind === "attack" ? { ...module, script: { name: "bench", args: {} } } : [],
  );
  const battle = begin({ ...scenario, modules: attacks }, seeded("begin"), field);
  const scripts: Script[] = [{ name: "bench", source, hooks: ["attack"] }];
  let calls = 0;
  const counting: OpenSandbox = async (script, world) => {
    const sandbox = await openSandbox(script, world);
    const call = sandbox.call.bind(sandbox);
    sandbox.call = (hook, given) => {
      calls++;
      return call(hook, given);
    };
    return sandbox;
  };
  const turns = [];
  for (let minute = 0; minute < MINUTES; minute++) {
    const start = process.cpuUsage();
    const { hooks, notes } = await scriptingOf(battle, { scripts, modules: [], items: {} }, counting);
    advance(battle, { seconds: 60, dice: seeded(minute), hooks });
    const { user, system } = process.cpuUsage(start);
    turns.push((user + system) / 1e6);
    if (notes.length > 0) throw new Error(notes[0]?.text);
  }
  return { battle, turns, calls };
}

// A worker that has run a few turns has compiled the rules and the interpreter.
for (const source of Object.values(SOURCES)) await fight(source, "intermingled");

for (const [name, source] of Object.entries(SOURCES)) {
  for (const layout of ["fronts", "intermingled"] as const) {
    const { battle, turns, calls } = await fight(source, layout);
    const rate = battle.second / turns.reduce((sum, seconds) => sum + seconds);
    const lost = 100 - membersOf(battle).reduce((sum, number) => sum + number) / UNITS;
    console.log(
      `${name}, ${layout.padEnd(12)} ${rate.toFixed(0).padStart(5)} s/s (target 400), slowest minute ${(60 / Math.max(...turns)).toFixed(0)};`,
      `${calls} calls; ${lost.toFixed(0)}% fell; checksum ${checksum(battle)}`,
    );
  }
}
