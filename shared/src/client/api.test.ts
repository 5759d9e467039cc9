import { problemSchema } from '../contracts/problem';
import { createApi } from './api';

async function sent(...call) {
  let request;
  async function send(one) {
    request = one;
    return { status: 204, bytes: new Uint8Array() };
  }
  await createApi({ baseUrl: '/api', token: () => 'mine', timeoutMs: 1, send })(...call);
  return request;
}

test('a call is filled in with its parameters, query, body and key', async () => {
  const input = { id: 'a/b', query: { steps: true }, body: { type: 'bank' }, key: 'first' };
  expect(await sent('POST /games/:id/moves', input)).toEqual({
    method: 'POST',
    url: '/api/games/a%2Fb/moves?steps=true',
    headers: {
      Authorization: 'Bearer mine',
      'Content-Type': 'application/json',
      'Idempotency-Key': 'first',
    },
    body: '{"type":"bank"}',
    timeoutMs: 1,
  });
});

test.each([
  ['GET /me', undefined, false],
  ['GET /games/:id/analysis', undefined, true],
  ['POST /games', { opponent: 'local' }, false],
  ['POST /games', { opponent: 'computer' }, true],
  ['POST /games/:id/moves', { type: 'hint' }, true],
  ['POST /rooms', { settings: { boardId: '3x3m2:2a2c1a1' } }, true],
  ['PATCH /rooms/:code', { password: null }, false],
  ['POST /sessions', { name: 'Ada', password: 'a long password' }, true],
])('%s with %j is given longer: %s', async (name, body, isSlow) => {
  expect((await sent(name, { id: 'one', code: 'one', body })).timeoutMs > 1).toBe(isSlow);
});

test('every documented reason of a refusal reaches the caller', async () => {
  for (const reason of problemSchema.shape.reason.unwrap().options) {
    const bytes = Buffer.from(JSON.stringify({ code: 'forbidden', detail: 'No.', reason }));
    const api = createApi({ baseUrl: '/api', send: async () => ({ status: 403, bytes }) });
    await expect(api('GET /me')).rejects.toMatchObject({ code: 'forbidden', reason });
  }
});
