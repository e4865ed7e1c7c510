import type { Spot } from "../../../engine/battle/field.js";
import { fold } from "../../../engine/core/names.js";
import type { Icon } from "../../../engine/map/entries.js";
import type { SeenBattle, SeenUnit } from "../../../engine/view/battle.js";
import { forceSeen } from "../../../engine/view/battle-staff.js";
import { COLOURS } from "../../map/options.js";
import type { Badge, Token } from "../../map/scene.js";
import type { LoadedBattle } from "../access/load-battle.js";
import { clock } from "../wording/things.js";

const SHAPES = ["round", "diamond", "square"] as const;

/** In a force's own picture a shape says friend, enemy or neutral; in the whole one it tells the forces apart. */
export function badgeOf(picture: Pick<SeenBattle, "forces">, number: number): Badge {
  const {
    name = "No force",
    colour = COLOURS.grey,
    relation,
  } = forceSeen(picture, number) ?? { relation: "neutral" as const };
  const shapes = { friend: "round", neutral: "square", enemy: "diamond", fanatical: "diamond" } as const;
  return { label: name, colour, shape: relation ? shapes[relation] : SHAPES[(number + 2) % SHAPES.length] };
}

/** A picture's units and contacts, and those of its depots, markers and couriers that are `here`. */
export function tokensOf(loaded: LoadedBattle, picture: SeenBattle, here: (spot: Spot) => boolean): Token[] {
  const { units, contacts } = picture;
  const icons = new Map(loaded.icons.map((one) => [fold(one.name), one]));
  const icon = (name = ""): Icon | undefined => icons.get(name) ?? icons.get(fold(name));
  const badges: Badge[] = [];
  const badge = (force: number): Badge => (badges[force] ??= badgeOf(picture, force));
  // Its colour says whose it is.
  const shortName = ({ name, force }: SeenUnit): string => {
    const side = `${badge(force).label} `;
    return name.startsWith(side) && /\p{L}/u.test(name.slice(side.length)) ? name.slice(side.length) : name;
  };
  const tags = tagsOf(units, shortName);
  return [
    ...units.map(
      (unit): Token => ({
        colour: badge(unit.force).colour,
        shape: badge(unit.force).shape,
        at: { x: unit.x, y: unit.y },
        label: `${shortName(unit)}${unit.status === "retreating" ? " (fleeing)" : ""}`,
        icon: icon(unit.icon),
        text: tags.get(unit),
        facing: unit.facing,
        block: blockOf(unit),
        health: unit.number < unit.manning ? unit.number / unit.manning : undefined,
      }),
    ),
    ...contacts.map(
      (one): Token => ({
        colour: badge(one.force).colour,
        shape: badge(one.force).shape,
        at: { x: one.x, y: one.y },
        label: [
          one.template,
          `${one.rough ? "~" : "×"}${one.number}`,
          !one.inSight && `(${clock(one.age)} ago)`,
        ]
          .filter(Boolean)
          .join(" "),
        text: `${one.contact}`,
        facing: one.inSight ? one.facing : undefined,
        block: one.inSight ? blockOf(one) : undefined,
        faded: !one.inSight,
      }),
    ),
    ...picture.depots.filter(here).map(
      ({ name, force, x, y, destroyed }): Token => ({
        at: { x, y },
        label: name,
        colour: badge(force).colour,
        shape: "square",
        icon: icon("chest"),
        faded: destroyed,
        small: true,
      }),
    ),
    ...picture.markers.filter(here).map(
      ({ name, label = name, x, y, colour = COLOURS.white, prize, ...marker }): Token => ({
        at: { x, y },
        label: prize ? `${label} (${prize.points})` : label,
        colour: prize?.holder ? badge(prize.holder).colour : colour,
        icon: icon(marker.icon ?? "flag"),
        small: true,
      }),
    ),
    ...picture.couriers.filter(here).map(
      ({ x, y, force }): Token => ({
        ...badge(force),
        at: { x, y },
        label: "Courier",
        icon: icon("person"),
        secret: true,
      }),
    ),
  ];
}

function blockOf({ front, depth }: { front?: number; depth?: number }): Token["block"] {
  return front && depth ? { front, depth } : undefined;
}

/** "S2" for Spearmen 2, and "FW1" for Fyrd West 1. Where two of a force would be alike, the later are told by a letter. */
function tagsOf(units: readonly SeenUnit[], nameOf: (unit: SeenUnit) => string): Map<SeenUnit, string> {
  const taken = new Map<string, number>();
  return new Map(
    units.map((unit) => {
      const name = nameOf(unit);
      const initials = (name.match(/(?<!\p{L})\p{L}/gu) ?? []).slice(0, 2).join("").toUpperCase();
      const tag = `${initials}${/\d{1,3}(?=\D*$)/.exec(name)?.[0] ?? ""}` || "?";
      const earlier = taken.get(`${unit.force} ${tag}`) ?? 0;
      taken.set(`${unit.force} ${tag}`, earlier + 1);
      return [unit, earlier > 0 ? `${tag}${(earlier + 10).toString(36)}` : tag];
    }),
  );
}
