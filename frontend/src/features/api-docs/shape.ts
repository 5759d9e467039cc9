// Reads a JSON Schema for what a person wants to know of it.
import type { Schema } from '@reverse-hangman/shared/openapi/format';
import { nameIn } from './endpoints';

export type Schemas = Record<string, Schema>;

export interface Part {
  name: string;
  schema: Schema;
  optional?: boolean;
}

/** What lies inside a value: one of several forms, fields, or both. */
export interface Inside {
  forms: Part[];
  fields: Part[];
}

const isSchema = (value: unknown): value is Schema => typeof value === 'object' && value !== null;

const optionsOf = (schema: Schema): Schema[] =>
  (schema.oneOf ?? schema.anyOf ?? []).filter(isSchema);

/** Follows a reference. What stands beside it goes first. */
export function resolve(schema: Schema, schemas: Schemas): Schema {
  const { $ref, ...beside } = schema;
  return $ref ? { ...resolve(schemas[nameIn($ref)] ?? {}, schemas), ...beside } : schema;
}

/** Resolves, and looks past "or null". */
export function coreOf(schema: Schema, schemas: Schemas): Schema {
  const resolved = resolve(schema, schemas);
  const [only, another] = optionsOf(resolved).filter(({ type }) => type !== 'null');
  const { anyOf, oneOf, ...beside } = resolved;
  return only && !another ? { ...coreOf(only, schemas), ...beside } : resolved;
}

/** As TypeScript would write it. */
export function typeOf(schema: Schema, schemas: Schemas): string {
  const resolved = resolve(schema, schemas);
  const values = 'const' in resolved ? [resolved.const] : resolved.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.$ref) return nameIn(schema.$ref);
  if (schema.not) return 'never';

  const options = new Set(optionsOf(schema).map((option) => typeOf(option, schemas)));
  if (options.size > 0) return [...options].join(' | ');
  if (isSchema(schema.items)) {
    const item = typeOf(schema.items, schemas);
    return item.includes('|') ? `(${item})[]` : `${item}[]`;
  }
  return schema.format ?? [schema.type ?? 'object'].flat().join(' | ');
}

const formsIn = (schema: Schema): Schema[] =>
  optionsOf(schema).flatMap((option) =>
    (option.$ref ?? option.properties) ? [option] : formsIn(option),
  );

/** A form goes by its name or title, or else by its first fields that not all the others have alike. */
function nameForms(forms: Schema[], schemas: Schemas): Part[] {
  const marks = forms.map((form) => {
    const fields = fieldsOf(form, schemas);
    const fixed = fields.filter(({ schema }) => schema.const ?? schema.enum);
    return [
      ...fixed.map(({ name, schema }) => `${name}: ${typeOf(schema, schemas)}`),
      ...fields.filter((field) => !fixed.includes(field)).map(({ name }) => name),
    ];
  });
  const holders = (mark: string): number => marks.filter((own) => own.includes(mark)).length;
  return forms.map((schema, index) => {
    if (schema.$ref) return { name: nameIn(schema.$ref), schema };
    if (schema.title) return { name: schema.title, schema };
    const telling = marks[index]?.filter((mark) => holders(mark) < forms.length) ?? [];
    return { name: telling.slice(0, holders(telling[0] ?? '') > 1 ? 2 : 1).join(', '), schema };
  });
}

function fieldsOf(schema: Schema, schemas: Schemas): Part[] {
  const { properties, propertyNames, additionalProperties, required = [] } = schema;
  const keys = isSchema(propertyNames) ? (resolve(propertyNames, schemas).enum ?? []) : [];
  const entries = properties
    ? Object.entries(properties)
    : keys.map((key) => [String(key), additionalProperties] as const);
  return entries.flatMap(([name, field]) =>
    isSchema(field) ? [{ name, schema: field, optional: !required.includes(name) }] : [],
  );
}

export function insideOf(schema: Schema, schemas: Schemas): Inside {
  const core = coreOf(schema, schemas);
  if (isSchema(core.items)) return insideOf(core.items, schemas);

  const members = (core.allOf ?? []).filter(isSchema).map((member) => insideOf(member, schemas));
  return {
    forms: [...nameForms(formsIn(core), schemas), ...members.flatMap(({ forms }) => forms)],
    fields: [...fieldsOf(core, schemas), ...members.flatMap(({ fields }) => fields)],
  };
}
