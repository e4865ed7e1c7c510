import { z } from "zod";
import { entrySchema } from "../campaign/entries.js";
import { amountSchema } from "../core/amount.js";
import { COUNT_LIMIT, percentSchema } from "../core/fields.js";
import { fold, nameSchema } from "../core/names.js";
import { tidyLines } from "../core/prose.js";
import { outcomeFields } from "../encounter/entries/trigger.js";
import { DIRECTIONS } from "./directions.js";
import { DANGER_NAMES } from "./generate/danger.js";

export const ADVENTURE_LIMITS = {
  rooms: 10_000,
  things: 50_000,
  /** Things in one room, container or foe's hands. */
  together: 100,
  foes: 20,
  triggers: 20,
  entries: 5000,
  prose: 4000,
} as const;

/** Where an exit leads that leaves the adventure. No room has this id. */
export const OUT = "out";

/** Text with its paragraphs. */
const proseSchema = z.string().overwrite(tidyLines).max(ADVENTURE_LIMITS.prose);
/** A room's, a thing's or a foe's, and a flag's name. Ids are compared folded, as names are. */
const idSchema = z.union([nameSchema, z.int().transform(String)]);
const idsSchema = z.union([z.array(idSchema).max(20), idSchema.transform((id) => [id])]);
const flag = z.boolean().optional();

/** All of `if` must be set, none of `unless`, and the party must carry all that it `has`. */
const conditionFields = { if: idsSchema.optional(), unless: idsSchema.optional(), has: idsSchema.optional() };

export type Conditions = z.output<z.ZodObject<typeof conditionFields>>;

/** `won` is when a room's foes are beaten, or on a foe when it falls. A thing is used by giving or placing it, too. */
const OCCASIONS = ["enter", "leave", "take", "open", "use", "read", "attack", "say", "talk", "won"] as const;
export type AdventureMoment = (typeof OCCASIONS)[number];

const { reveal: _, become: __, ...fightOutcomes } = outcomeFields;

const triggerFields = {
  when: z.enum(OCCASIONS),
  /** Each narrows the moment: to a thing, a room, a way out or a spoken word. */
  thing: idSchema.optional(),
  room: idSchema.optional(),
  exit: z.enum(DIRECTIONS).optional(),
  word: nameSchema.optional(),
  ...conditionFields,
  chance: z.int().min(1).max(100).optional(),
  /** Every time. Otherwise it fires once. */
  always: flag,
  /** What set it off does not happen: the party stays, the thing is not taken. */
  instead: flag,
  /** `summon` names a foe that is offstage, or else a monster. */
  ...fightOutcomes,
  say: proseSchema.optional(),
  set: idsSchema.optional(),
  unset: idsSchema.optional(),
  /** A door or a container is found, unlocked and opened. */
  open: idSchema.optional(),
  /** A thing that is offstage comes to the party. */
  give: idSchema.optional(),
  /** A thing is gone, from the room or from the party. */
  remove: idSchema.optional(),
  /** The party is offered this word wherever something is shut or somebody is there, until it has worked. */
  learn: nameSchema.optional(),
  /** Towards the next rank, for each character. */
  deeds: z.int().min(1).max(20).optional(),
  /** The party is put in this room. */
  move: idSchema.optional(),
  /** The tale ends, with these words. */
  end: proseSchema.optional(),
};

const adventureTriggerSchema = z.strictObject(triggerFields);
/** A trigger that a search finds and makes safe, unless it is sprung by entering. */
const trapSchema = z.strictObject({
  name: nameSchema,
  ...triggerFields,
  when: triggerFields.when.default("leave"),
});
const triggersSchema = z.array(adventureTriggerSchema).max(ADVENTURE_LIMITS.triggers).optional();

export type AdventureTrigger = z.output<typeof adventureTriggerSchema> & { name?: string };

const thingFields = {
  /** Its name, if left out. No two things have the same. */
  id: idSchema.optional(),
  name: nameSchema,
  /** Other words for it. */
  aliases: z.array(nameSchema).max(20).optional(),
  text: proseSchema.optional(),
  /** For the GM alone. */
  note: proseSchema.optional(),
  /** Unknown until it is named or searched for. */
  hidden: flag,
  /** Only naming it, or a trigger, finds it. */
  unsearchable: flag,
  /** The room's text speaks of it, so it is not listed. It cannot be taken. */
  scenery: flag,
  /** It cannot be taken. */
  fixed: flag,
  /** A foe's id: it cannot be taken or opened while that one is here. */
  guard: idSchema.optional(),
  /** Treasure: what it sells for when the party leaves. */
  value: z.int().min(0).max(1_000_000).optional(),
  /** Coins, which go to the party's pile. */
  gold: z.int().min(1).max(1_000_000).optional(),
  /** Gear of the adventure's library or the campaign's, which goes to the taker's pack. */
  gear: nameSchema.optional(),
  count: z.int().min(1).max(COUNT_LIMIT).optional(),
  /** What reading it tells. */
  writing: proseSchema.optional(),
  /** The steps for which it burns, or true for ever. */
  light: z.union([z.literal(true), z.int().min(1).max(100_000)]).optional(),
  /** The hp that a dose gives, or takes if negative. */
  food: amountSchema.optional(),
  doses: z.int().min(1).max(1000).optional(),
  /** A door, and a thing that `holds` others, are shut unless this is false. Anything else can be opened if it is true. */
  shut: flag,
  /** The id of the thing that unlocks it. */
  key: idSchema.optional(),
  /** The blows, in hp, that break it open. Without a key, only that opens it. */
  force: z.int().min(1).max(1000).optional(),
  /** Only a trigger, or force, opens it. */
  sealed: flag,
  triggers: triggersSchema,
};

export type Thing = z.output<z.ZodObject<typeof thingFields>> & { holds?: Thing[] };

export const thingSchema: z.ZodType<Thing> = z.strictObject({
  ...thingFields,
  get holds() {
    return thingsSchema;
  },
});

const thingsSchema: z.ZodOptional<z.ZodArray<z.ZodType<Thing>>> = z
  .array(thingSchema)
  .max(ADVENTURE_LIMITS.together)
  .optional();

/** What a foe's `monster` can be in an adventure that is `matched`. */
export const FOE_ROLES = ["vermin", "guards", "brutes", "boss"] as const;
export type FoeRole = (typeof FOE_ROLES)[number];

export function roleOf({ monster }: { monster: string }): FoeRole | undefined {
  return FOE_ROLES.find((role) => role === fold(monster));
}

/** Monsters from the strongest down. The first that the party can face is taken. */
export const ladderSchema = z.array(nameSchema).min(1).max(10);

const matchedSchema = z.strictObject({
  danger: z.enum(DANGER_NAMES).default("usual"),
  vermin: ladderSchema,
  guards: ladderSchema,
  brutes: ladderSchema,
  boss: ladderSchema,
});

export type Matched = z.output<typeof matchedSchema>;

const bandFields = {
  /** A role, a monster of the adventure's library, or else one of the campaign's. */
  monster: nameSchema,
  count: amountSchema.optional(),
  /** Added for each character after the first: members, rounded down, and hp. */
  perCharacter: z
    .strictObject({ count: z.number().min(0).max(100).optional(), hp: z.int().min(0).max(1000).optional() })
    .optional(),
};

export const foeSchema = z.strictObject({
  /** Needed only where something names it. */
  id: idSchema.optional(),
  ...bandFields,
  name: nameSchema.optional(),
  /** The monster's own, if left out. `roll` goes by its friendliness. An ally joins the party. */
  side: z.enum(["foe", "ally", "neutral", "roll"]).optional(),
  /** Told when it is first met. */
  text: proseSchema.optional(),
  /** What it answers when it is talked to. */
  says: proseSchema.optional(),
  /** The chance that it catches the party off guard. */
  surprise: percentSchema.optional(),
  /** The party catches it off guard. */
  unwary: flag,
  /** It never follows a party that flees. */
  stays: flag,
  carries: thingsSchema,
  triggers: triggersSchema,
});

export type Foe = z.output<typeof foeSchema>;

const exitSchema = z.strictObject({
  /** A room, or `out`. Without it the way is barred, and `text` says why. */
  to: idSchema.optional(),
  /** Told on passing. */
  text: proseSchema.optional(),
  /** A door, or the id of one that another exit has. */
  door: z.union([idSchema, thingSchema]).optional(),
  /** From this side, there seems to be no way until the door is found. */
  secret: flag,
  /** Until these hold, there seems to be no way. */
  ...conditionFields,
});

export type Exit = z.output<typeof exitSchema>;

export const roomSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  text: proseSchema.optional(),
  /** For the GM alone. */
  note: proseSchema.optional(),
  dark: flag,
  /** What is told of it without a light. */
  darkText: proseSchema.optional(),
  /** An area effect. */
  effect: nameSchema.optional(),
  /** The party can rest here, and nothing wanders in. */
  rest: flag,
  /** Where it lies on the picture, in rooms east and south. Left out, its exits decide. */
  at: z.tuple([z.number(), z.number()]).optional(),
  /** A map of the campaign on which its fights are fought, with a place for each side. */
  map: z
    .strictObject({ name: nameSchema, party: nameSchema.optional(), foes: nameSchema.optional() })
    .optional(),
  /** One way each. A room's id alone is a plain passage. */
  exits: z
    .partialRecord(z.enum(DIRECTIONS), z.union([idSchema.transform((to): Exit => ({ to })), exitSchema]))
    .default({}),
  things: thingsSchema,
  foes: z.array(foeSchema).max(ADVENTURE_LIMITS.foes).optional(),
  traps: z.array(trapSchema).max(ADVENTURE_LIMITS.triggers).optional(),
  triggers: triggersSchema,
});

export type Room = z.output<typeof roomSchema>;

export const adventureSchema = z.strictObject({
  name: nameSchema,
  /** What may be known before it begins. */
  text: proseSchema.optional(),
  intro: proseSchema.optional(),
  /** Told when the party leaves. */
  farewell: proseSchema.optional(),
  /** The first room, if left out. */
  start: idSchema.optional(),
  rooms: z.array(roomSchema).min(1).max(ADVENTURE_LIMITS.rooms),
  /** The chance at each step, and what may come. */
  wandering: z
    .strictObject({
      chance: percentSchema,
      table: z
        .array(z.strictObject({ ...bandFields, weight: z.int().min(1).max(100).optional() }))
        .min(1)
        .max(100),
    })
    .optional(),
  /** The monsters for each role, from which foes are chosen to suit the party that sets out. */
  matched: matchedSchema.optional(),
  /** What only triggers bring in. */
  offstage: z
    .strictObject({
      things: z.array(thingSchema).max(ADVENTURE_LIMITS.things).optional(),
      foes: z.array(foeSchema).max(1000).optional(),
    })
    .optional(),
  /** Its own monsters, gear, effects and abilities. They come before the campaign's of the same name. */
  library: z.array(entrySchema).max(ADVENTURE_LIMITS.entries).optional(),
});

export type Adventure = z.output<typeof adventureSchema>;

export function idOf({ id, name }: Thing): string {
  return fold(id ?? name);
}

/** What a guard or a summons calls a foe by. */
export function foeIdOf({ id, name, monster }: Omit<Foe, "carries">): string {
  return fold(id ?? name ?? monster);
}

/** Every foe, friend and bystander of an adventure, wherever it starts. */
export function foesOf({ rooms, offstage }: Adventure): Foe[] {
  return [...rooms.flatMap(({ foes = [] }) => foes), ...(offstage?.foes ?? [])];
}

/** Every thing of an adventure, wherever it starts. */
export function* thingsOf(adventure: Adventure): Generator<Thing> {
  const { rooms, offstage } = adventure;
  const waiting = [
    ...rooms.flatMap(({ things = [], exits }) => [
      ...things,
      ...Object.values(exits).flatMap(({ door }) => (typeof door === "object" ? door : [])),
    ]),
    ...foesOf(adventure).flatMap(({ carries = [] }) => carries),
    ...(offstage?.things ?? []),
  ];
  for (const thing of waiting) {
    yield thing;
    waiting.push(...(thing.holds ?? []));
  }
}
