import * as z from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

type Direction = 'input' | 'output';

export interface SchemaBook {
  /** The contracts with an `id` that have been met so far. */
  named: Record<string, Schema>;
  /** A contract as JSON Schema, with a reference in place of each named part. */
  write: (contract: z.ZodType, direction: Direction) => Schema;
}

export const referenceTo = (name: string): string => `#/components/schemas/${name}`;

/** `not-found` becomes `NotFound`. */
export const pascalCase = (name: string): string =>
  name.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());

const isSchema = (value: unknown): value is Schema => typeof value === 'object' && value !== null;

/** A pair of like values is a plain array, as generators and their clients disagree on tuples. */
function untuple(schema: Schema): void {
  const [first, ...others] = schema.prefixItems ?? [];
  if (!first || others.some((other) => JSON.stringify(other) !== JSON.stringify(first))) return;
  schema.items = first;
  schema.minItems = schema.maxItems = others.length + 1;
  delete schema.prefixItems;
}

/**
 * A field that is always null in one form of a union gets the type that it has in another form, or
 * null. Few generators know a type of null alone, and openapi-fetch drops such a field.
 */
function widenNulls({ oneOf = [] }: Schema): void {
  const forms = oneOf.filter(isSchema).map(({ properties = {} }) => properties);
  const isNull = (field: unknown): boolean => isSchema(field) && field.type === 'null';
  for (const fields of forms) {
    for (const name of Object.keys(fields).filter((one) => isNull(fields[one]))) {
      const filled = forms.map((form) => form[name]).find((field) => field && !isNull(field));
      if (!isSchema(filled)) continue;
      const { description, ...type } = filled;
      fields[name] = { anyOf: [type, { type: 'null' }], description: 'Null in this form.' };
    }
  }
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
      const text = JSON.stringify(written).replaceAll('#/$defs/', referenceTo(''));
      const { $schema, $defs, ...schema } = JSON.parse(text, (_key, value: unknown) => {
        if (isSchema(value)) [untuple, widenNulls].forEach((ease) => ease(value));
        return value;
      }) as Schema;
      Object.assign(named, $defs);
      return schema;
    },
  };
}
