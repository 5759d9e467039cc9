import * as z from 'zod';
import type { Schema } from './format';

type Direction = 'input' | 'output';

export interface SchemaBook {
  /** The contracts with an `id` that have been met so far. */
  named: Record<string, Schema>;
  /** A contract as JSON Schema, with a reference in place of each named part. */
  write: (contract: z.ZodType, direction: Direction) => Schema;
}

/** Takes out what would only trouble a reader or a generator. */
function tidy(schema: Schema, direction: Direction): void {
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.format) delete schema.pattern;
  // Few languages read Unicode properties in a pattern as JavaScript does.
  if (schema.type === 'string' && JSON.stringify(schema.allOf ?? '').includes('\\p{')) {
    delete schema.allOf;
  }
  if (direction === 'output') {
    delete schema.default;
    // An answer may gain fields.
    if (schema.additionalProperties === false) delete schema.additionalProperties;
  }
}

export function createSchemaBook(): SchemaBook {
  const named: Record<string, Schema> = {};
  return {
    named,
    write(contract, direction) {
      const written = z.toJSONSchema(contract, {
        io: direction,
        override: ({ jsonSchema }) => tidy(jsonSchema, direction),
      });
      const text = JSON.stringify(written).replaceAll('"#/$defs/', '"#/components/schemas/');
      const { $schema, $defs, ...schema } = JSON.parse(text) as Schema;
      Object.assign(named, $defs);
      return schema;
    },
  };
}
