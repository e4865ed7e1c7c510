import { z } from "zod";
import { entrySchema } from "../../../engine/campaign/entries.js";
import type { Table } from "../../../engine/core/json.js";
import { headingOf } from "../ours.js";
import { layoutOf } from "./kinds.js";

/** The JSON Schema of a library file, for editors. The reader forgives more than it allows. */
export function libraryJsonSchema(): Table<unknown> {
  const kinds = entrySchema.options.map((option) => {
    const { $schema: _, ...schema } = z.toJSONSchema(option, {
      io: "input",
      target: "draft-7",
      // A pattern would lose its flags, and turn down capitals.
      override: ({ jsonSchema }) => void delete jsonSchema.pattern,
    });
    const { kind, fields } = layoutOf(option.shape.kind.value);
    for (const { key, about } of fields)
      Object.assign(schema.properties?.[key] ?? {}, about && { description: about });
    return [kind, schema] as const;
  });
  const { format, version } = headingOf("library");
  const entries = { $ref: "#/definitions/entries" };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "An ace-referee library",
    anyOf: [
      entries,
      {
        type: "object",
        properties: {
          $schema: { type: "string" },
          format: { const: format },
          version: { const: version },
          entries,
        },
        required: ["entries"],
        additionalProperties: false,
      },
    ],
    definitions: {
      entries: {
        type: "array",
        items: { oneOf: kinds.map(([kind]) => ({ $ref: `#/definitions/${kind}` })) },
      },
      ...Object.fromEntries(kinds),
    },
  };
}
