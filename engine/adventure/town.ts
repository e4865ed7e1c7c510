import type { Campaign } from "../campaign/campaign.js";
import { keyOf } from "../campaign/entries.js";
import type { Library } from "../campaign/library.js";
import { fold } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import { CURE_GROUPS, SKILLS } from "../effects/effect.js";
import { cured, wouldLift } from "../effects/expiry.js";
import { relieveAll } from "../encounter/abilities/afflict.js";
import { followSources } from "../encounter/abilities/sources.js";
import type { Character, Item } from "../encounter/combatant.js";
import type { Gear } from "../encounter/entries/gear.js";
import { whoIs } from "../encounter/events.js";
import {
  asIdentified,
  clingingTo,
  identify,
  isUnidentified,
  itemOf,
  liftCurses,
  obstacleToParting,
} from "../encounter/gear/nature.js";
import { pickUp, takeOut } from "../encounter/gear/pack.js";
import type { Play } from "../encounter/play.js";
import { revive } from "../encounter/roster/revival.js";
import { deadOf } from "./tale.js";

/** Ours, in gold. Mending is by the point of strength, and training by the point that the skill has. */
export const SERVICES = { mend: 1, identify: 25, cure: 30, train: 4, raise: 200 } as const;
export type Service = keyof typeof SERVICES;

export const TRAINING = { gain: 2, limit: 60 } as const;
/** False under this key of the stock closes the shop. */
export const THE_SHOP = "service:shop";

export interface Ware {
  name: string;
  gear: Gear;
  price: number;
}

/** The shipped gear that has a price and no secret, and whatever the GM has stocked. */
export function waresOf({ stock }: Campaign, library: Library): Ware[] {
  return library.all("gear").flatMap((gear) => {
    const plain = !library.owns(gear) && !gear.cursed && !gear.bound && gear.unidentified === undefined;
    const price = stock[fold(gear.name)] ?? (plain && (gear.price ?? shippedPrice(library, gear)));
    return price === false || price === undefined ? [] : { name: gear.name, gear: asIdentified(gear), price };
  });
}

/** What a campaign copied before gear had prices has none of its own. */
function shippedPrice({ shipped }: Library, gear: Gear): number | undefined {
  return (shipped.entries[keyOf(gear)] as Gear | undefined)?.price || undefined;
}

function servicePrice({ stock }: Campaign, service: Service): number | false {
  return stock[`service:${service}`] ?? SERVICES[service];
}

/** What the shop gives for one: half its price, and less for what is battered or part spent. */
export function offerFor({ stock }: Campaign, library: Library, item: Item): number {
  const { gear, battered = 0, spent = 0 } = item;
  if (isUnidentified(item)) return 0;
  const [worth, asked] = [gear.price ?? shippedPrice(library, gear) ?? 0, stock[fold(gear.name)]];
  const price = typeof asked === "number" ? Math.min(worth, asked) : worth;
  const whole = (1 - spent / (gear.charges ?? 1)) * (battered > 0 ? 0.5 : 1);
  return Math.floor((price * whole) / 2);
}

function pay({ name, sheet }: Character, price: number): void {
  if (sheet.gold < price)
    refuse(
      `That costs ${price} gold, and ${name} has ${sheet.gold}. Friends can pool theirs with /gear give.`,
    );
  sheet.gold -= price;
}

export function buy({ state, library }: Play, who: Character, { name, price }: Ware, count: number): void {
  pay(who, price * count);
  pickUp(who, itemOf(asIdentified(library.use("gear", name)), count), state.settings);
}

/** Sells packed ones first. Returns the gold. */
export function sell(play: Play, who: Character, items: readonly Item[], count: number): number {
  const have = items.reduce((sum, item) => sum + item.count, 0);
  if (count > have) refuse(`${who.name} has only ${have} of that.`);
  let [left, gold] = [count, 0];
  for (const item of items.toSorted((a, b) => Number(a.place !== "packed") - Number(b.place !== "packed"))) {
    const share = Math.min(left, item.count);
    if (share === 0) break;
    const obstacle = obstacleToParting(item);
    if (obstacle) refuse(obstacle);
    const each = offerFor(play.state, play.library, item);
    if (each === 0)
      refuse(
        isUnidentified(item)
          ? "Have it identified first."
          : `The shop will give nothing for ${item.gear.name}.`,
      );
    takeOut(who.sheet.items, item, share);
    [left, gold] = [left - share, gold + each * share];
  }
  who.sheet.gold += gold;
  followSources(play, who);
  return gold;
}

/** A service that would do something for this character, with what it would be done to. */
export interface Errand {
  service: Service;
  what: string;
  price: number;
  perform(play: Play): void;
}

/** Judged on what the players know: a secret effect is not offered a cure, though a cure lifts it. */
export function errandsFor(state: Campaign, who: Character): Errand[] {
  const { items, skills } = who.sheet;
  const cure = cured(CURE_GROUPS);
  const ailing =
    clingingTo(who).length > 0 ||
    wouldLift({ effects: who.parts[0].effects.filter(({ secret }) => !secret) }, cure);
  const trainable =
    state.settings.growth === "on"
      ? SKILLS.filter((skill) => skills[skill] + TRAINING.gain <= TRAINING.limit)
      : [];
  const all: (Omit<Errand, "price"> & { units?: number })[] = [
    ...items
      .filter(({ battered }) => battered)
      .map((item) => ({
        service: "mend" as const,
        what: item.gear.name,
        units: item.battered,
        perform: () => void Object.assign(item, { battered: undefined }),
      })),
    ...items.filter(isUnidentified).map((item) => ({
      service: "identify" as const,
      what: item.gear.name,
      perform: (play: Play) => identify(play, who, item),
    })),
    ...(ailing
      ? [
          {
            service: "cure" as const,
            what: who.name,
            perform(play: Play) {
              liftCurses(play, who);
              relieveAll(play, who, cure);
            },
          },
        ]
      : []),
    ...deadOf(state).map((other) => ({
      service: "raise" as const,
      what: other.name,
      perform: (play: Play) => revive(play, other, 1),
    })),
    ...trainable.map((skill) => ({
      service: "train" as const,
      what: skill,
      units: Math.max(skills[skill], 1),
      perform({ emit }: Play) {
        skills[skill] += TRAINING.gain;
        emit({ type: "growth", who: whoIs(who), skill, value: skills[skill] });
      },
    })),
  ];
  return all.flatMap(({ units = 1, ...errand }) => {
    const rate = servicePrice(state, errand.service);
    return rate === false ? [] : { ...errand, price: rate * units };
  });
}

export function runErrand(play: Play, who: Character, errand: Errand): void {
  pay(who, errand.price);
  errand.perform(play);
}
