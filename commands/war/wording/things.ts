import type { Ranks } from "../../../engine/battle/modules/template.js";
import { isOutOfBattle } from "../../../engine/battle/unit.js";
import type { Commander } from "../../../engine/campaign/battles.js";
import { lengthWords } from "../../../engine/map/measures.js";
import { compassWord } from "../../../engine/map/places.js";
import type { SeenBattle, SeenContact, SeenForce, SeenUnit } from "../../../engine/view/battle.js";
import { forceSeen, friendName, targetName } from "../../../engine/view/battle-staff.js";
import { bold, roleMention, userMention } from "../../frame/markup.js";
import { durationWords } from "../../options/duration.js";
import { dotted, figure } from "../../wording/phrases.js";
import type { LoadedBattle } from "../access/load-battle.js";
import { spotWords } from "../access/places.js";

const TASKS: Partial<Record<SeenUnit["task"], string>> = {
  bombard: "bombarding",
  breach: "breaching",
  hold: "holding",
  mount: "mounting",
  resupply: "resupplying",
};

const BUSY: Record<string, string> = {
  climbing: "climbing a wall",
  teleport: "teleporting",
  shift: "shifting planes",
};

/** The battle's clock: "4:05", "1:12:00". */
export function clock(seconds: number): string {
  const two = (part: number): string => `${Math.floor(part)}`.padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export function forceWords(picture: SeenBattle, number: number): string {
  return forceSeen(picture, number)?.name ?? "No force";
}

/** "#7 Spearmen". */
export function contactName({ name, template }: Pick<SeenContact, "name" | "template">): string {
  return template ? `${name} ${template}` : name;
}

export function contactWords(
  loaded: LoadedBattle,
  picture: SeenBattle,
  one: SeenContact,
  dress = (name: string): string => name,
): string {
  const { number, rough, retreating, age, inSight, force } = one;
  return dotted(
    dress(contactName(one)),
    (picture.forces.length > 2 || force === 0) && forceWords(picture, force),
    `${rough ? `some ${figure(number)} near` : `${figure(number)} at`} ${spotWords(loaded, one)}`,
    retreating && "fleeing",
    !inSight && `${rough ? "rumoured" : "seen"} ${clock(age)} ago`,
  );
}

export function isAutomatic({ commander, delegated, force }: SeenUnit): boolean {
  return force > 0 && (commander === undefined || delegated);
}

/** What a unit is about, in a few words. */
export function doingWords(loaded: LoadedBattle, picture: SeenBattle, unit: SeenUnit): string {
  const { presence, arrives, carrier, task, status, busy, destinations } = unit;
  if (presence !== "present") return presence === "waiting" ? `arrives at ${clock(arrives)}` : presence;
  if (status === "retreating") return "fleeing";
  if (busy) return BUSY[busy] ?? "in the interstice";
  const [target, goal] = [targetName(loaded.battle, picture, unit), destinations.at(-1)];
  if (target && status === "in-combat") return `fighting ${target}`;
  if (target && task === "attack") return `attacking ${target}`;
  if (carrier) return `on ${friendName(loaded.battle, carrier)}`;
  const doing = TASKS[task] ?? (goal && `making for ${spotWords(loaded, goal)}`);
  return (
    doing ??
    (status !== "idle"
      ? status.replace("-", " ")
      : unit.commander && !unit.delegated
        ? "no orders"
        : "standing")
  );
}

export function unitWords(loaded: LoadedBattle, picture: SeenBattle, unit: SeenUnit): string {
  const { name, number, manning, presence, attacks } = unit;
  const standing = !isOutOfBattle(presence);
  return dotted(
    bold(name),
    standing &&
      `${figure(number)}${number < manning ? `/${figure(manning)}` : ""} at ${spotWords(loaded, unit)}`,
    doingWords(loaded, picture, unit),
    standing && (unit.ranks === "column" || unit.ranks === "square") && `in ${unit.ranks}`,
    standing && unit.shaken && "shaken",
    standing && attacks.some(({ ammunition = 1, magic = 0 }) => ammunition + magic < 1) && "no ammunition",
  );
}

export function ranksWords(ranks: Ranks): string {
  return ranks === "open" ? "open order" : ranks;
}

export function facingWords(degrees: number): string {
  return compassWord(((degrees % 360) + 360) % 360);
}

export function objectiveWords(loaded: LoadedBattle, objective: NonNullable<SeenForce["objective"]>): string {
  const { goal, name, at, radius, seconds, held, failed } = objective;
  const where = at && spotWords(loaded, at);
  const what = name && name !== where ? `${name}${where ? ` (${where})` : ""}` : where;
  const near = `within ${lengthWords(radius, loaded.measures)}`;
  const words = {
    reach: `reach ${what}, ${near}`,
    occupy: `occupy ${what} for ${durationWords(seconds)}, ${near}${held ? `; held for ${clock(held)}` : ""}`,
    defend: `defend ${what} until ${clock(seconds)}, ${near}`,
    destroy: `destroy ${what}`,
  };
  return `${words[goal]}${failed ? " (failed)" : ""}`;
}

/** "@ann, @reds". */
export function sitterWords({ users, role }: Commander): string {
  return [...users.map(userMention), ...(role ? [roleMention(role)] : [])].join(", ");
}
