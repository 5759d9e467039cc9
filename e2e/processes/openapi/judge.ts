// Holds what a server really answers against its OpenAPI document, with Ajv and no zod.
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The document lets an answer gain fields. Here every value may have the documented ones alone. */
function closed(schema, isWholeValue = true) {
  const copy = { ...schema };
  if (schema.$ref) copy.$ref = schema.$ref.replace('#/components/schemas/', 'named#/$defs/');
  if (schema.properties) copy.properties = mapValues(schema.properties, (field) => closed(field));
  for (const keyword of ['items', 'additionalProperties']) {
    if (schema[keyword]) copy[keyword] = closed(schema[keyword]);
  }
  for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
    if (schema[keyword]) copy[keyword] = schema[keyword].map((member) => closed(member, false));
  }
  const isAnything = Object.keys(schema).length === 0;
  return isWholeValue && !isAnything ? { ...copy, unevaluatedProperties: false } : copy;
}

export const operationsOf = (api) =>
  Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method,
      path,
      responses: mapValues(operation.responses, (answer) =>
        answer.$ref ? api.components.responses[answer.$ref.split('/').at(-1)] : answer,
      ),
    })),
  );

export function createJudge(api) {
  const ajv = addFormats(
    new Ajv2020({
      strictTypes: false,
      strictRequired: false,
      inlineRefs: false,
      code: { optimize: false },
    }),
  );
  const $defs = mapValues(api.components.schemas, (schema) => closed(schema, false));
  ajv.addSchema({ $id: 'named', $defs });
  const compiled = new Map();

  /** Null if the value fits. */
  function faultIn(schema, value) {
    const key = JSON.stringify(schema);
    if (!compiled.has(key)) compiled.set(key, ajv.compile(closed(schema)));
    const validate = compiled.get(key);
    return validate(value) ? null : JSON.stringify({ errors: validate.errors, value });
  }

  // A fixed path, such as /history/export, goes before one with a parameter in its place.
  const operations = operationsOf(api).sort((a, b) => a.path.includes('{') - b.path.includes('{'));
  const faults = [];
  /** Such as "move 200" and "move not-your-turn". */
  const seen = new Set();

  function judge(method, address, { status, type, text, body, headers }) {
    const { operationId, responses } = operations.find(
      (operation) =>
        operation.method === method &&
        new RegExp(`^${operation.path.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`).test(address),
    );
    const { content, headers: promised = {} } = responses[status] ?? {};
    seen.add(`${operationId} ${status >= 400 ? body.code : status}`);

    const fault = (() => {
      if (!responses[status]) return `is not documented: ${text}`;
      const lacking = Object.keys(promised).find((name) => !headers[name.toLowerCase()]);
      if (lacking) return `lacks ${lacking}`;
      if (!content) return text ? 'has a body' : null;
      if (!content[type]) return `is ${type}`;
      const { schema } = content[type];
      if (type !== 'application/x-ndjson')
        return faultIn(schema, type.endsWith('json') ? body : text);
      const lines = text.split('\n').filter(Boolean);
      return lines.map((line) => faultIn(schema, JSON.parse(line))).find(Boolean);
    })();
    if (fault) faults.push(`${operationId} ${status} ${fault}`);
  }

  /** From now on, every answer that this client gets is judged. */
  function follow(client) {
    const { send } = client;
    client.send = (method, path, body) =>
      send(method, path, body)
        .buffer()
        .on('response', (response) => judge(method, path, response));
    client.get = (path) => client.send('get', path);
    client.post = (path, body) => client.send('post', path, body);
    return client;
  }

  return { faultIn, follow, faults, seen };
}
