import { refuse } from "../../engine/core/refusal.js";
import { isRecord } from "./data.js";
import { encode } from "./text.js";

/** The files that the referee writes, each with the newest version and the command that reads it. */
const OURS = {
  library: { version: 1, holds: "library entries", command: "/library import" },
  characters: { version: 1, holds: "characters", command: "/character import" },
  map: { version: 1, holds: "a map", command: "/map import" },
  scenario: { version: 1, holds: "a scenario", command: "/scenario import" },
  units: { version: 1, holds: "an order of battle", command: "/unit import" },
  adventure: { version: 1, holds: "an adventure", command: "/adventure import" },
  campaign: { version: 1, holds: "a whole campaign", command: "/campaign import" },
};

type Ours = keyof typeof OURS;

/** What one of our files begins with. */
export function headingOf(what: Ours): { format: string; version: number } {
  return { format: `ace-referee ${what}`, version: OURS[what].version };
}

export async function writeOurs(file: object, format: "json" | "yaml"): Promise<Uint8Array> {
  if (format === "json") return encode(`${JSON.stringify(file, null, 2)}\n`);
  const { stringify } = await import("yaml");
  return encode(stringify(file, { aliasDuplicateObjects: false }));
}

/** Whether the data is our file of this sort. Refuses one of another sort, or one that a later version wrote. */
export function isOurs(data: unknown, what: Ours): boolean {
  if (!isRecord(data)) return false;
  const [sort, found] = Object.entries(OURS).find(([name]) => data.format === `ace-referee ${name}`) ?? [];
  if (!found) return false;
  if (sort !== what) refuse(`That file holds ${found.holds}. Use ${found.command}.`);
  if (Number(data.version) > found.version) {
    refuse(
      `That file is of version ${Number(data.version)}, from a newer ace-referee, and this one reads up to ` +
        `${found.version}. Upgrade the bot; nothing was changed.`,
    );
  }
  return true;
}
