import { jest } from '@jest/globals';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { storedValue } from '../storage/stored-value';
import { createConnection } from './connection';

const sessionOf = (token, guest) => ({ token, player: { id: token, name: 'Ann', guest } });

globalThis.addEventListener = globalThis.removeEventListener = () => undefined;

function connectAs(first, { earlier, accepted = 'fresh' } = {}) {
  const session = storedValue('localStorage', 'session');
  const lapsed = storedValue('localStorage', 'lapsed');
  const setAside = storedValue('localStorage', 'earlier');
  session.set(first);
  setAside.set(earlier);
  const [waiting, kept] = ['waiting', 'kept'].map((name) => storedValue('localStorage', name));
  const stored = { session, lapsed, setAside, waiting, kept };
  const connection = createConnection({ baseUrl: 'http://127.0.0.1', ...stored });
  const server = {
    '/cookies': jest.fn(async () => ({ account: null, guest: null })),
    '/guests': jest.fn(async () => sessionOf('fresh', true)),
  };
  globalThis.fetch = async (url) => Response.json(await server[new URL(url).pathname]());
  async function request() {
    if (session.get()?.token !== accepted) throw new ProblemError('unauthenticated', '');
    return 'answered';
  }
  return { ...connection, request, server };
}

test('a guest whose token is refused goes on as a new guest', async () => {
  const { call, request, lapsed } = connectAs(sessionOf('stale', true));
  expect(await call(request)).toBe('answered');
  expect(lapsed.get()).toBeUndefined();
});

test('a guest who was refused by a server on the wrong data is back when the right data is', async () => {
  const wrong = connectAs(sessionOf('mine', true));
  await wrong.call(wrong.request);
  const right = connectAs(wrong.session.get(), { earlier: wrong.setAside.get(), accepted: 'mine' });
  await right.call(right.request);
  expect(right.session.get().token).toBe('mine');
});

test('when the guest who was set aside is refused too, a new one is made', async () => {
  const { call, request } = connectAs(sessionOf('stale', true), {
    earlier: sessionOf('older', true),
  });
  expect(await call(request)).toBe('answered');
});

test('an account whose token is refused does not become a guest unasked', async () => {
  const { call, callAsPlayer, request, lapsed, server } = connectAs(sessionOf('stale', false));
  await expect(call(request)).rejects.toMatchObject({ code: 'unauthenticated' });
  await expect(callAsPlayer(request)).rejects.toMatchObject({ code: 'unauthenticated' });
  expect(server['/guests']).not.toHaveBeenCalled();
  expect(lapsed.get()).toBe('Ann');
});

test('a call that outlives a sign-out makes no guest', async () => {
  const { call, request, session } = connectAs(undefined);
  await expect(call(request)).rejects.toMatchObject({ code: 'unauthenticated' });
  expect(session.get()).toBeUndefined();
});

test('the refusal of an old token leaves its successor alone', () => {
  const { drop, session, lapsed } = connectAs(sessionOf('new', false));
  drop('old');
  expect([session.get().token, lapsed.get()]).toEqual(['new', undefined]);
});

test('a guest waits behind an account, and is back once its owner knows that it has lapsed', () => {
  const { switchTo, drop, session, lapsed } = connectAs(sessionOf('guest', true));
  switchTo(sessionOf('account', false));
  drop('account');
  expect(session.get()).toBeUndefined();
  lapsed.set(undefined);
  expect(session.get().token).toBe('guest');
});

test('no new guest replaces one whom the cookie may hold', async () => {
  const { callAsPlayer, request, server } = connectAs(undefined, { accepted: 'mine' });
  server['/cookies']
    .mockRejectedValueOnce(new ProblemError('service-unavailable', ''))
    .mockResolvedValueOnce({ account: null, guest: sessionOf('mine', true) });
  await expect(callAsPlayer(request)).rejects.toMatchObject({ code: 'service-unavailable' });
  expect(await callAsPlayer(request)).toBe('answered');
  expect(server['/guests']).not.toHaveBeenCalled();
});

test('a change whose answer is lost is sent again, and signs nobody out meanwhile', async () => {
  const { settle, drop, session, lapsed } = connectAs(sessionOf('old', false));
  const change = jest.fn().mockImplementationOnce(async () => {
    drop('old');
    throw new ProblemError('service-unavailable', '');
  });
  await settle(session.get(), change);
  expect([change.mock.calls.length, lapsed.get()]).toEqual([2, undefined]);
});
