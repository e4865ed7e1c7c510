import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Discord } from "../support/discord/discord.js";
import type { Member } from "../support/discord/member.js";
import type { BotProcess } from "../support/discord/process.js";
import type { Channel, Exchange } from "../support/discord/world.js";

// So that an interrupted benchmark still clears away its bot and its database.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export const FOES = "/encounter add monster:orc count:3";
export const HERO = "/character create name:Brenna hardiness:24 agility:20 charisma:12 kit:fighter";

/** In the system's temporary folder, which must be on a real disk for a commit to cost what it does. */
export function scratchDatabase() {
  const folder = mkdtempSync(join(tmpdir(), "referee-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "referee.db");
}

export async function quickDiscord() {
  return Object.assign(await Discord.open(), { thorough: false });
}

export function percentile(values: readonly number[], share: number) {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
    Number.NaN
  );
}

/** Resident memory and processor time, as Linux reports them; elsewhere, not a number. */
export function usageOf({ child }: BotProcess) {
  if (process.platform !== "linux") return { megabytes: Number.NaN, seconds: Number.NaN };
  const [status, stat] = ["status", "stat"].map((file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8"));
  const [user, system] = `${stat}`.split(") ")[1]?.split(" ").slice(11, 13) ?? [];
  return {
    megabytes: Number(/VmRSS:\s*(\d+)/.exec(`${status}`)?.[1]) / 1024,
    seconds: (Number(user) + Number(system)) / 100,
  };
}

/** A table that fights three orcs for ever. After each fight the GM mends the hero and calls up three more. */
export class Brawl {
  #chores: string[] = [];

  constructor(
    readonly gm: Member,
    readonly player: Member,
    readonly channel: Channel = gm.channel,
  ) {}

  /** The player's line, unless the GM has something to do first. */
  next(line = "/attack") {
    const chore = this.#chores.shift();
    const exchange = chore ? this.gm.send(chore) : this.player.send(line);
    return exchange.answered.then(() => {
      const round = !chore && line === "/attack" && this.#follow(exchange);
      const { messages } = this.channel;
      if (messages.length > 20)
        this.channel.messages = messages.filter(({ pinned }, at) => pinned || at > 10);
      const busy = exchange.original?.markdown.includes("can keep up with") === true;
      return { took: exchange.took ?? Number.NaN, round, deferred: exchange.deferred, busy };
    });
  }

  #follow({ original }: Exchange) {
    const round = original?.markdown.startsWith("### Round") === true;
    if (original && /Victory|has fallen|no fight/.test(original.markdown) && this.#chores.length === 0) {
      const mend = original.markdown.includes("has fallen")
        ? "/rule revive Brenna"
        : "/rule heal Brenna amount:50";
      this.#chores = [mend, FOES];
    }
    return round;
  }
}
