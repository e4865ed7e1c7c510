import { z } from "zod";
import { nameSchema } from "../../core/names.js";
import { SAVES } from "../../effects/effect.js";
import { foeSchema, ladderSchema, thingSchema } from "../adventure.js";
import type { Lots } from "./lots.js";

const text = z.string().trim().min(1);

function some<Member extends z.ZodType>(member: Member): z.ZodArray<Member> {
  return z.array(member).min(1);
}

const placeSchema = z.strictObject({
  name: nameSchema,
  text,
  /** What is noticed of it from next door, such as "a smell of cold wax". */
  sign: text,
  dark: z.boolean().optional(),
  things: z.array(thingSchema).optional(),
});

export type ThemedPlace = z.output<typeof placeSchema>;

/** `met` has lines for first meeting them, which suit any of the ladder. */
const bandSchema = z.strictObject({ ladder: ladderSchema, met: some(text) });

/** All that a generated dungeon is made from. In any text, `{name}` is the one whom the place is named for. */
export const themeSchema = z.strictObject({
  name: nameSchema,
  /** Words by which an imported dungeon is taken to be of this theme. */
  words: some(text),
  names: some(nameSchema),
  titles: some(text),
  /** Why the party has come. */
  hooks: some(text),
  entrances: some(placeSchema),
  rooms: some(placeSchema),
  refuges: some(placeSchema),
  vaults: some(placeSchema),
  lairs: some(placeSchema),
  /** A sentence that any room might have. */
  details: some(text),
  light: thingSchema,
  locks: some(z.strictObject({ door: thingSchema, key: thingSchema })),
  /** The `clue` stands in the room's text, and has a word that finds the door. */
  secrets: some(z.strictObject({ clue: text, door: thingSchema })),
  traps: some(
    z.strictObject({
      name: nameSchema,
      clue: text,
      say: text,
      save: z.enum(SAVES),
      effect: nameSchema.optional(),
    }),
  ),
  containers: some(nameSchema),
  treasures: some(thingSchema),
  /** Gear of the library: what is often found, and what is worth a secret door. */
  supplies: some(nameSchema),
  prizes: some(nameSchema),
  /** The place's story, in the order in which it is found. */
  writings: some(thingSchema),
  companions: some(foeSchema),
  foes: z.strictObject({ vermin: bandSchema, guards: bandSchema, brutes: bandSchema }),
  boss: z.strictObject({ name: text, ladder: ladderSchema, met: text, beaten: text, wayOut: text }),
});

export type Theme = z.output<typeof themeSchema>;

/** The theme with one of its names in the place of `{name}`. */
export function withName(theme: Theme, lots: Lots): Theme {
  return JSON.parse(JSON.stringify(theme).replaceAll("{name}", lots.draw(theme.names)));
}
