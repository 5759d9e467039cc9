import { jest } from '@jest/globals';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { storedValue } from '../storage/stored-value';
import { createConnection } from './connection';

const sessionOf = (token, guest) => ({ token, player: { id: token, name: 'Ann', guest } });

function connectAs(first, { earlier, accepted = 'fresh' } = {}) {
  const session = storedValue('localStorage', 'session');
  const lapsed = storedValue('localStorage', 'lapsed');
  const setAside = storedValue('localStorage', 'earlier');
  session.set(first);
  setAside.set(earlier);
  const connection = createConnection({ baseUrl: 'http://127.0.0.1', session, lapsed, setAside });
  connection.anonymous.createGuest = jest.fn(async () => sessionOf('fresh', true));
  async function request() {
    if (session.get()?.token !== accepted) throw new ProblemError('unauthenticated', '');
    return 'answered';
  }
  return { ...connection, request };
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
  const { call, callAsPlayer, request, lapsed, anonymous } = connectAs(sessionOf('stale', false));
  await expect(call(request)).rejects.toMatchObject({ code: 'unauthenticated' });
  await expect(callAsPlayer(request)).rejects.toMatchObject({ code: 'unauthenticated' });
  expect(anonymous.createGuest).not.toHaveBeenCalled();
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
