import { Validator } from '@seriousme/openapi-schema-validator';
import { runEntry } from '../../testing/processes';
import { serveHere } from '../../testing/server';
import { createJudge, operationsOf } from './judge';

let url, response, api;
beforeAll(async () => {
  ({ url } = await serveHere({ BASE_PATH: '/play/' }));
  response = await fetch(`${url}/api/v1/openapi.json`);
  api = await response.json();
});

test('the document is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(api))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test('any origin may read it, and its server is under the base path', () => {
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  expect(api.servers).toEqual([{ url: '/play/api/v1' }]);
});

test('each operation has an id of its own, and each parameter a meaning', () => {
  const operations = operationsOf(api);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  const parameters = operations.flatMap((operation) => operation.parameters);
  expect(parameters.filter(({ description }) => !description)).toEqual([]);
});

test('each example is a body that its route takes', () => {
  const { faultIn } = createJudge(api);
  const bodies = operationsOf(api).flatMap(({ requestBody }) =>
    Object.values(requestBody?.content ?? {}),
  );
  expect(bodies).not.toEqual([]);
  expect(bodies.map(({ schema, example }) => faultIn(schema, example)).filter(Boolean)).toEqual([]);
});

test('the documented routes are exactly those that the three services mount', async () => {
  const listing = runEntry(['--import', 'tsx', 'e2e/processes/openapi/mounted-routes.ts'], {
    WORD_SERVICE_URL: url,
    HISTORY_SERVICE_URL: url,
  });
  const mounted = JSON.parse((await listing.prints(/^\[.*\]$/))[0]);

  const documented = operationsOf(api).map(({ method, path }) => `${method} ${path}`);
  const unnamed = (routes) => routes.map((route) => route.replace(/:\w+|\{\w+\}/g, '*')).sort();
  expect(unnamed(documented)).toEqual(unnamed(mounted));
});
