import * as z from 'zod';
import { ProblemError } from '../problems';
import { routerFor } from './router';
import { bearer, host, testKit } from './testing/kit';

const count = z.object({ count: z.coerce.number().default(1) });
const anything = { 200: ['Anything.', z.unknown()] };

const table = {
  'POST /shelves/:size/things': {
    token: 'required',
    params: { size: z.enum(['small', 'large']) },
    body: z.object({ name: z.string() }),
    key: 'For a safe retry.',
    query: count,
    answers: { 201: ['The thing.', z.unknown()] },
  },
  'GET /things': { token: 'deferred', query: count, answers: anything },
  'GET /things/:id': { answers: { 200: ['Its id.', { 'text/plain': z.string() }] } },
  'DELETE /things/:id': { token: 'account', body: count, answers: { 204: ['It is gone.'] } },
};

const kit = testKit();
const routes = routerFor(table, kit, {
  'POST /shelves/:size/things': ({ caller, size, body, key, query }) => [
    caller.id,
    size,
    body,
    key,
    query,
  ],
  'GET /things': async ({ findCaller }) => ({ caller: await findCaller() }),
  'GET /things/:id': ({ id }) => id,
  'DELETE /things/:id': [
    ({ caller }) => {
      if (caller.id === 'eve') throw new ProblemError('forbidden', 'Not you.');
    },
    () => undefined,
  ],
});
const { http, close } = await host({ routes }, kit);
afterAll(close);

const as = async (id, guest = false) => bearer(await kit.tokens.forPlayer({ id, name: id, guest }));

test('a handler gets the caller and the parsed input, and its answer the status of the table', async () => {
  await http
    .post('/api/v1/shelves/small/things?count=2')
    .set({ ...(await as('ada')), 'Idempotency-Key': 'first' })
    .send({ name: 'clock' })
    .expect(201, ['ada', 'small', { name: 'clock' }, 'first', { count: 2 }]);
});

test('only what is read has an ETag', async () => {
  expect((await http.get('/api/v1/things')).headers).toHaveProperty('etag');
  const { headers, text } = await http
    .post('/api/v1/shelves/small/things')
    .set(await as('ada'))
    .send({ name: 'Küchenuhr' });
  expect(headers).not.toHaveProperty('etag');
  expect(headers).toMatchObject({
    'content-type': 'application/json; charset=utf-8',
    'content-length': String(Buffer.byteLength(text)),
  });
});

test('a request with many faults is refused for the first', async () => {
  const call = {
    body: '{',
    token: bearer('bad'),
    size: 'huge',
    key: 'k'.repeat(200),
    query: 'count=1&count=2',
  };
  const mendings = [
    [/not valid JSON/, { body: '{}' }],
    [/token is not valid/, { token: await as('ada') }],
    [/^size:/, { size: 'small' }],
    [/^name: is required/, { body: '{"name":"clock"}' }],
    [/^Idempotency-Key:/, { key: 'first' }],
    [/^count: must be given only once/, { query: 'colour=red' }],
    [/^colour: is unknown/, {}],
  ];
  for (const [fault, mending] of mendings) {
    const { body } = await http
      .post(`/api/v1/shelves/${call.size}/things?${call.query}`)
      .set({ ...call.token, 'Idempotency-Key': call.key })
      .send(call.body);
    expect(body.detail).toMatch(fault);
    Object.assign(call, mending);
  }
});

test('a deferred token is read after the query, and may be left out', async () => {
  await http.get('/api/v1/things?count=many').set(bearer('bad')).expect(400);
  await http.get('/api/v1/things').set(bearer('bad')).expect(401);
  await http.get('/api/v1/things').expect(200, { caller: null });
});

test('the token and then a guard refuse a caller before the body is checked', async () => {
  const remove = (token, body) => http.delete('/api/v1/things/clock').set(token).send(body);
  const faulty = { count: 'many' };
  expect((await remove(await as('eve', true), faulty)).body.detail).toMatch('needs an account');
  expect((await remove(await as('eve'), faulty)).body.detail).toBe('Not you.');
  await remove(await as('ada'), faulty).expect(400);
  await remove(await as('ada'), {}).expect(204, '');
});

test('an answer that is no JSON is sent as it is', async () => {
  await http
    .get('/api/v1/things/clock')
    .expect('Content-Type', /^text\/plain/)
    .expect(200, 'clock');
});
