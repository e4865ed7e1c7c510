import fc from "fast-check";
import { libraryJsonSchema } from "../../commands/formats/library/json-schema.js";
import { entrySchema } from "../../engine/campaign/entries.js";
import { tidy } from "../../engine/core/names.js";
import { CONDITIONS } from "../../engine/effects/conditions.js";

const AWKWARD = [
  ...[
    "=1+1",
    "+2",
    "-",
    "@everyone",
    "'=x",
    "a;=b",
    "none",
    "N/A",
    "Potion (large)",
    "Smith, John",
    '"Ace"',
    "“Ace”",
  ],
  ...[
    "claw x2",
    "2 heads",
    "touch",
    "damage 3",
    "name: x",
    "(a)",
    "(",
    ")",
    "yes",
    "Total",
    "12",
    "Éowyn",
    "龍",
    "🐉",
    "a|b",
  ],
];

/** Names as awkward as a user can make them. */
const anyName = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.stringMatching(/^[A-Za-z]{1,8}( [a-z]{1,6})?$/),
  fc
    .string({ unit: fc.constantFrom(..."ab x2,;:=()\"'“”+-@#&<\\"), minLength: 1, maxLength: 8 })
    .map(tidy)
    .filter(Boolean),
);

const SPECIAL = {
  colour: fc.constantFrom("#00ff7f", "#123456"),
  picture: fc.constant("+A=="),
  path: fc.constant("M12 2L22,22H2Z"),
  conditions: fc.array(
    fc.record({ name: fc.constantFrom(...CONDITIONS), chance: fc.integer({ min: 1, max: 100 }) }),
    { maxLength: 3 },
  ),
};

/** Values of a JSON Schema, so that a new field or kind is tried without a word here. */
function valuesOf(schema, key = "") {
  if (key in SPECIAL && !schema.enum && schema.type === (key === "conditions" ? "array" : "string"))
    return SPECIAL[key];
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const options = schema.anyOf ?? schema.oneOf;
  if (options?.length === 2 && options[0].type === "integer" && options[1].type === "string") {
    return fc.oneof(valuesOf(options[0]), fc.constantFrom("2d6+1", "-1d4", "(1d4+1)*2"));
  }
  // A list of one word, where the word alone would do, is written as that word.
  if (options?.[0].enum && options[1]?.type === "array")
    return fc.oneof(valuesOf(options[0]), valuesOf({ ...options[1], minItems: 2 }));
  if (options) return fc.oneof(...options.map((option) => valuesOf(option)));
  const [min, max] = [
    Math.ceil(Math.max(schema.minimum ?? -1e6, -1e6)),
    Math.min(schema.maximum ?? 1e6, 1e6),
  ];
  if (schema.type === "integer") return fc.integer({ min, max });
  if (schema.type === "number")
    return fc.integer({ min: min * 8, max: max * 8 }).map((eighths) => eighths / 8);
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "string") return anyName;
  if (schema.type === "array") {
    const minLength = schema.minItems ?? 0;
    return fc.array(valuesOf(schema.items), {
      minLength,
      maxLength: Math.min(schema.maxItems ?? 3, minLength + 3),
    });
  }
  if (!schema.properties) {
    const names = schema.propertyNames?.enum
      ? valuesOf(schema.propertyNames)
      : fc.constantFrom("Forest", "Deep water", "a, b");
    return fc.dictionary(names, valuesOf(schema.additionalProperties), { maxKeys: 3, noNullPrototype: true });
  }
  const fields = Object.entries(schema.properties).map(([name, field]) => [name, valuesOf(field, name)]);
  return fc.record(Object.fromEntries(fields), {
    requiredKeys: schema.required ?? [],
    noNullPrototype: true,
  });
}

const { entries: _, ...kinds } = libraryJsonSchema().definitions as object;

/** A valid entry of any kind. What it names need not exist. */
export const anyEntry = fc
  .oneof(...Object.values(kinds).map((schema) => valuesOf(schema)))
  .map((given) => entrySchema.safeParse(given).data)
  .filter((entry) => entry !== undefined);
