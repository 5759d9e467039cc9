import { Router } from 'express';
import { host, testKit } from './testing/kit';

async function headersOf(path, sent = {}, options = {}) {
  const site = await host({ routes: Router() }, testKit(), options);
  const { headers } = await site.http.get(path).set(sent);
  await site.close();
  return headers;
}

test.each(['/healthz', '/metrics', '/api/v1/nothing', '/internal/nothing', '/nothing'])(
  '%s is answered with the strict policy',
  async (path) => {
    const headers = await headersOf(path, { Host: 'school.example:3000' });
    expect(headers).toMatchObject({
      'content-security-policy':
        "default-src 'none';script-src 'self';style-src 'self';img-src 'self';font-src 'self';" +
        "manifest-src 'self';worker-src 'self';" +
        "connect-src 'self' ws://school.example:3000 wss://school.example:3000;" +
        "base-uri 'self';form-action 'self';frame-ancestors 'none'",
      'permissions-policy': 'camera=(), geolocation=(), microphone=()',
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    });
    expect(headers).not.toHaveProperty('x-powered-by');
  },
);

test('a refused WebSocket has the policy and a request id too', async () => {
  const socket = { path: '/live', close: async () => undefined };
  const site = await host({ routes: Router(), socket }, testKit());
  const { body, headers } = await site.http
    .get('/api/v1/elsewhere')
    .set({ Connection: 'Upgrade', Upgrade: 'websocket', 'X-Request-Id': 'mine' });
  await site.close();
  expect(body).toMatchObject({ detail: expect.stringContaining('WebSocket'), requestId: 'mine' });
  expect(headers['content-security-policy']).toContain("default-src 'none'");
});

test.each(['[::1]:3000', 'a; b', '*'])('the host %s stays out of the policy', async (Host) => {
  const headers = await headersOf('/healthz', { Host });
  expect(headers['content-security-policy']).toContain("connect-src 'self';");
});

test.each([
  [{}, {}, undefined],
  [{ 'X-Forwarded-Proto': 'https' }, {}, undefined],
  [{ 'X-Forwarded-Proto': 'http' }, { trustedProxies: 1 }, undefined],
  [{}, { publicUrl: 'http://school.example' }, undefined],
  [{ 'X-Forwarded-Proto': 'https' }, { trustedProxies: 1 }, 'max-age=15552000'],
  [{}, { publicUrl: 'https://games.example' }, 'max-age=15552000'],
])('with %j and %j, HSTS is %s', async (sent, options, expected) => {
  expect((await headersOf('/healthz', sent, options))['strict-transport-security']).toBe(expected);
});
