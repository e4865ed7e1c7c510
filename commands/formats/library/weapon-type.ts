import type { WeaponType } from "../../../engine/encounter/entries/gear.js";

type Signs = readonly (readonly [RegExp, WeaponType])[];

const MISSILES: Signs = [
  [/bow\b|sling|blowgun|pistol|musket|rifle|arquebus/, "projected"],
  [/throw|javelin|\bdarts?\b|shuriken|\bnet\b|bolas?\b|boomerang|chakram/, "thrown"],
];

const HAND_WEAPONS: Signs = [
  [/club|mace|hammer|maul|staff|flail|cudgel|morning ?star|\bsap\b/, "blunt"],
  [/spear|pike|lance|dagger|rapier|trident|stiletto|dirk|short ?sword|pitchfork/, "thrust"],
  [
    /sword|axe?\b|scimitar|sab(re|er)|halberd|glaive|sickle|scythe|cutlass|falchion|katana|blade|knife/,
    "edged",
  ],
];

const DAMAGE: Signs = [
  [/slash|cut|^s$/, "edged"],
  [/bludgeon|crush|blunt|^b$/, "blunt"],
  [/pierc|^p$/, "thrust"],
];

/** In feet: from the first it is thrown, and from the second it is shot. */
const RANGES = { thrown: 15, projected: 50 };

/** The type of a weapon that states none, and what told it. */
export function weaponTypeOf({
  name,
  damage = "",
  range = 0,
}: {
  name: string;
  damage?: string;
  range?: number;
}): {
  type: WeaponType;
  why: string;
} {
  const by = (signs: Signs, words: string): WeaponType | undefined =>
    signs.find(([sign]) => sign.test(words.toLowerCase()))?.[1];
  const [missile, inHand, wound] = [by(MISSILES, name), by(HAND_WEAPONS, name), by(DAMAGE, damage)];
  if (missile) return { type: missile, why: "by its name" };
  // A dagger has a range too, but is first of all a thing to hold.
  if (!inHand && range >= RANGES.thrown)
    return { type: range >= RANGES.projected ? "projected" : "thrown", why: "by its range" };
  if (wound) return { type: wound, why: "by its damage type" };
  return inHand ? { type: inHand, why: "by its name" } : { type: "edged", why: "assumed, as nothing tells" };
}
