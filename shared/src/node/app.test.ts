import { Router } from 'express';
import { SignJWT } from 'jose';
import { ProblemError } from '../problems';
import { requireCaller } from './callers';
import { jsonBody } from './input';
import { limitByAddress } from './service';
import { bearer, host, testKit, testSecret } from './testing/kit';
import { createTokens } from './tokens';

const kit = testKit({ rateLimit: limitByAddress });
const ada = { id: 'ada', name: 'Ada', guest: true };
let ready = true;

const service = {
  routes: Router()
    .post('/echo', jsonBody(), (request, response) => response.json(request.body))
    .get('/me', async (request, response) =>
      response.json(await requireCaller(request, kit.tokens)),
    )
    .get('/scarce', kit.rateLimit('scarce', 2), (_request, response) => response.json({}))
    .get('/things/:id', () => {
      throw Object.assign(new Error('a bug'), { request: 'clock' });
    }),
  internalRoutes: Router().get('/ping', (_request, response) => response.json({})),
  checks: {
    async store() {
      if (!ready) throw new ProblemError('service-unavailable', 'Not yet.');
    },
  },
};
const { http, close } = await host(service, kit);
const outer = await host(service, kit, { internal: false, basePath: '/games/' });
afterAll(() => Promise.all([close(), outer.close()]));

test('an error is an RFC 9457 problem', async () => {
  const { body, headers } = await http.get('/api/v1/nothing');
  expect(headers['content-type']).toMatch(/^application\/problem\+json/);
  expect(body).toEqual({
    type: 'about:blank',
    title: 'Not Found',
    status: 404,
    code: 'not-found',
    detail: expect.any(String),
    requestId: headers['x-request-id'],
  });
});

test("a bug is logged without the error's baggage, and the caller learns nothing of it", async () => {
  const { body } = await http.get('/api/v1/things/1').expect(500);
  expect([body.code, body.detail.includes('a bug')]).toEqual(['internal-error', false]);
  expect(kit.log.join()).toContain('a bug');
  expect(kit.log.join()).not.toContain('clock');
});

test('a broken address is a 400', async () => {
  expect((await http.get('/api/v1/things/%E0%A4')).body.code).toBe('invalid-request');
});

test('a body is JSON whatever its type says, and broken JSON is not quoted back', async () => {
  await http.post('/api/v1/echo').type('form').send('{"a":1}').expect(200, { a: 1 });
  const { body } = await http.post('/api/v1/echo').type('json').send('{"word": clock}').expect(400);
  expect(body.detail).toBe('The body is not valid JSON.');
  await http.post('/api/v1/echo').set('Content-Encoding', 'gzip').send('{}').expect(400);
});

test("only a fresh token of ours, made for a player, passes for a player's", async () => {
  const expired = await new SignJWT({
    aud: 'player',
    sub: 'ada',
    name: 'Ada',
    guest: true,
    jti: 'j',
    gen: 0,
    exp: 1,
  })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(Buffer.from(testSecret));
  const [, claims] = (await kit.tokens.forPlayer(ada)).split('.');
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${claims}.`;
  const forged = await createTokens('another secret').forPlayer(ada);

  await http
    .get('/api/v1/me')
    .set(bearer(await kit.tokens.forPlayer(ada)))
    .expect(200, ada);
  for (const token of [expired, unsigned, forged, await kit.tokens.forService(), 'junk']) {
    await http
      .get('/api/v1/me')
      .set(bearer(token))
      .expect(401)
      .expect('WWW-Authenticate', 'Bearer');
  }
});

test('internal routes need a service token, and do not exist on a public port', async () => {
  const asService = bearer(await kit.tokens.forService());
  await http.get('/internal/ping').set(asService).expect(200);
  await http.get('/internal/ping').expect(401);
  await http
    .get('/internal/ping')
    .set(bearer(await kit.tokens.forPlayer(ada)))
    .expect(401);
  await outer.http.get('/internal/ping').set(asService).expect(404);
});

test('the API moves with the base path', async () => {
  await outer.http.post('/games/api/v1/echo').expect(200);
  await outer.http.post('/api/v1/echo').expect(404);
});

test('one request too many is told when to come back', async () => {
  await http.get('/api/v1/scarce').expect(200);
  await http.get('/api/v1/scarce').expect(200);
  const { body } = await http
    .get('/api/v1/scarce')
    .set('X-Forwarded-For', '127.0.0.9')
    .expect(429)
    .expect('Retry-After', /^\d+$/);
  expect(body.code).toBe('rate-limited');
});

test('answers for its health, its readiness and its metrics', async () => {
  await http.get('/readyz').expect(200);
  ready = false;
  await http.get('/readyz').expect(503);
  await http.get('/healthz').expect(200);
  expect((await http.get('/metrics')).text).toContain(
    '_count{method="GET",route="/readyz",status="503"} 1',
  );
});

test.each([
  [0, 1],
  [1, 0],
])('with %i trusted proxies, X-Forwarded-For is logged %i times', async (trustedProxies, times) => {
  const own = testKit();
  const app = await host(service, own, { trustedProxies });
  for (const address of ['192.0.2.1', '192.0.2.2'])
    await app.http.post('/api/v1/echo').set('X-Forwarded-For', address).expect(200);
  await app.close();
  expect(own.log.filter((line) => line.includes('TRUST_PROXY'))).toHaveLength(times);
});
