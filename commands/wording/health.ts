import type { SeenCombatant } from "../../engine/view/combatant.js";
import type { SeenHealth } from "../../engine/view/health.js";
import { dotted } from "./phrases.js";

const BAR = 5;

/** Figures for those who may know them, else the band, else nothing. */
export function healthWords({ hp, maxHp, band }: SeenHealth): string {
  return hp === undefined ? (band ?? "") : `${hp}/${maxHp} hp`;
}

export function healthBar({ hp, maxHp }: SeenHealth): string {
  if (hp === undefined || maxHp === undefined) return "";
  const full = Math.min(Math.ceil((BAR * hp) / maxHp), hp < maxHp ? BAR - 1 : BAR);
  return "▰".repeat(full) + "▱".repeat(BAR - full);
}

const OUT = { dead: "dead", downed: "down", fled: "fled" } as const;

/** A combatant's state in a few words, with the count of a group. */
export function conditionWords({
  status,
  group,
  health,
}: Pick<SeenCombatant, "status" | "group" | "health">): string {
  if (status !== "standing") return OUT[status];
  const words = healthWords(health);
  if (!group) return words;
  if (health.band === undefined || health.band === "unhurt")
    return `×${health.count}${health.hp ? `, ${health.hp} hp each` : ""}`;
  if (health.count === 1) return `×1, ${words}`;
  const at = health.hp === undefined ? "" : "at ";
  const rest = health.rest && healthWords(health.rest);
  if (rest === words) return `×${health.count}, all ${at}${words}`;
  return `×${health.count}, one ${at}${words}${rest ? `, the rest ${at}${rest}` : ""}`;
}

/** Temporary hp, and mp for one who has a use for them. */
export function reserveWords({ inside }: SeenCombatant): string {
  if (!inside) return "";
  const casts = inside.whole.abilities.some(({ ability }) => ability.mp > 0);
  return dotted(inside.temporaryHp > 0 && `+${inside.temporaryHp} temporary`, casts && `${inside.mp} mp`);
}

/** How one character stands, on a line. */
export function vitalWords(seen: SeenCombatant): string {
  return dotted(`${healthBar(seen.health)} ${conditionWords(seen)}`, reserveWords(seen));
}
