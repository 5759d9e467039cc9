import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Router } from 'express';
import { Gauge } from 'prom-client';
import supertest from 'supertest';
import { dataDirChecks } from './data-dir';
import { listen } from './listener';
import { processMetrics } from './metrics';
import { mount } from './mount';
import { readExposition } from './testing/exposition';
import { eventually, host, testKit } from './testing/kit';

const never = () => new Promise(() => undefined);
let site;
afterEach(() => site.close());

describe('readiness', () => {
  test('names each check with its cause, waits for none for long, and quotes no driver', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
    let store = async () => undefined;
    let database = store;
    const checks = { store: () => store(), database: () => database(), ...dataDirChecks(folder) };
    site = await host({ routes: Router(), checks }, testKit());
    const ok = { status: 'ok' };
    await site.http
      .get('/readyz')
      .expect(200, { ...ok, checks: { store: ok, database: ok, dataFolder: ok } });

    store = never;
    database = () => Promise.reject(Object.assign(new Error('root@db'), { code: 'EPIPE' }));
    rmSync(folder, { recursive: true });
    expect((await site.http.get('/readyz').expect(503)).body.checks).toEqual({
      store: { status: 'failed', cause: 'It did not answer within 1 s.' },
      database: { status: 'failed', cause: 'It failed (EPIPE).' },
      dataFolder: { status: 'failed', cause: 'DATA_DIR cannot be written to (ENOENT).' },
    });
    await site.http.get('/healthz').expect(200);

    store = async () => undefined;
    expect((await site.http.get('/readyz')).body.checks.store).toEqual(ok);
  });

  test('is denied while starting and while stopping, when requests are still answered', async () => {
    site = await listen('127.0.0.1', 0);
    const http = supertest(site.url);
    const detail = async () => (await http.get('/readyz').expect(503)).body.detail;
    expect(await detail()).toBe('process: It is starting.');
    await http.get('/healthz').expect(200);

    let held;
    const routes = Router().get('/slow', (_request, response) => void (held = response));
    const slow = http.get('/api/v1/slow').then(({ status }) => status);
    const unmount = mount(site, { kit: testKit(), services: [{ routes }], internal: false });
    await http.get('/readyz').expect(200);
    await eventually(() => expect(held).toBeDefined());

    const stopped = unmount();
    expect(await detail()).toBe('process: It is stopping.');
    await http.get('/healthz').expect(200);
    held.json({});
    expect(await slow).toBe(200);
    await stopped;
    await expect(http.get('/healthz')).rejects.toThrow('ECONNREFUSED');
  });
});

test('metrics count requests by pattern, and outlast a source that fails or hangs', async () => {
  const kit = testKit({ metrics: processMetrics() });
  const registers = [kit.metrics];
  new Gauge({ name: 'failing', help: 'x', registers, collect: () => Promise.reject(new Error()) });
  new Gauge({ name: 'hanging', help: 'x', registers, collect: never });
  const routes = Router().get('/lists/:id', (_request, response) => response.json({}));
  site = await host({ routes }, kit);
  for (const path of ['lists/secret-1', 'lists/secret-2', 'secret-3'])
    await site.http.get(`/api/v1/${path}`);

  const { text, headers } = await site.http.get('/metrics').expect(200);
  const samples = readExposition(text);
  expect(headers['content-type']).toBe('text/plain; version=0.0.4; charset=utf-8');
  expect(text).not.toMatch(/secret|failing|hanging/);
  expect(samples).toMatchObject({
    'http_request_duration_seconds_count{method="GET",route="/lists/:id",status="200"}': 2,
    'http_request_duration_seconds_count{method="GET",route="other",status="404"}': 1,
  });
  expect(samples.process_cpu_seconds_total).toBeGreaterThan(0);
  expect(samples.process_resident_memory_bytes).toBeGreaterThan(2 ** 20);
});

describe('a request id', () => {
  test.each([
    ['Root=1-abc.def_0:9', /^Root=1-abc\.def_0:9$/],
    ['two words', /^[\da-f-]{36}$/],
    ['x'.repeat(129), /^[\da-f-]{36}$/],
    ['', /^[\da-f-]{36}$/],
  ])('%s is answered with %s', async (offered, expected) => {
    site = await host({ routes: Router() }, testKit());
    const { body, headers } = await site.http.get('/nothing').set('X-Request-Id', offered);
    expect(headers['x-request-id']).toMatch(expected);
    expect(body.requestId).toBe(headers['x-request-id']);
  });

  test('is in the log lines of its own request, and of nothing that outlives it', async () => {
    const kit = testKit();
    const { promise: isOver, resolve: end } = pending();
    const both = pending();
    let arrived = 0;
    const routes = Router().get('/:name', async ({ params: { name } }, response) => {
      if (name === 'ada') void isOver.then(() => kit.logger.info('afterwards'));
      if (name === 'cleo') end();
      if (++arrived === 2) both.resolve();
      await both.promise;
      kit.logger.info(name);
      response.json({});
    });
    site = await host({ routes }, kit);
    const ask = (name) => site.http.get(`/api/v1/${name}`).set('X-Request-Id', name);
    await Promise.all([ask('ada'), ask('ben')]);
    await ask('cleo');

    const lines = kit.log.map((line) => JSON.parse(line)).filter(({ level }) => level === 'info');
    expect(lines.map(({ msg, requestId }) => [msg, requestId]).sort()).toEqual([
      ['ada', 'ada'],
      ['afterwards', undefined],
      ['ben', 'ben'],
      ['cleo', 'cleo'],
    ]);
  });
});

function pending() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}
