import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { ROOT } from "../../../bot/bundle.js";
import type { Discord } from "./discord.js";

/** The built program in a process of its own, pointed at a loopback Discord and at nothing else. */
export class BotProcess {
  stdout = "";
  stderr = "";
  readonly child: ChildProcess;
  /** Its exit code. */
  readonly ended: Promise<number | null>;

  constructor(
    discord: Discord,
    database: string,
    {
      variables = {},
      command = [process.execPath, join(ROOT, "dist/bot/main.js"), "bot"],
      cwd = dirname(database),
    } = {},
  ) {
    const env = {
      DISCORD_TOKEN: discord.token,
      DATABASE_PATH: database,
      ...variables,
      DISCORD_API_URL: `${discord.origin}/api`,
    };
    const [program = "", ...rest] = command;
    this.child = spawn(program, rest, { env, cwd });
    this.child.stdout?.on("data", (chunk) => {
      this.stdout += chunk;
    });
    this.child.stderr?.on("data", (chunk) => {
      this.stderr += chunk;
    });
    const kill = () => this.child.kill("SIGKILL");
    process.on("exit", kill);
    this.ended = once(this.child, "close").then(([code]) => {
      process.off("exit", kill);
      return code;
    });
  }

  async ready() {
    const died = this.ended.then((code) => `The bot ended with ${code}: ${this.stderr}`);
    while (!this.stdout.includes("is ready")) {
      const heard = await Promise.race([once(this.child.stdout as NodeJS.ReadableStream, "data"), died]);
      if (typeof heard === "string") throw new Error(heard);
    }
    return this;
  }

  stop(signal: NodeJS.Signals = "SIGTERM") {
    this.child.kill(signal);
    return this.ended;
  }
}
