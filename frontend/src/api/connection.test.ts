import { jest } from '@jest/globals';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { storedValue } from '../storage/stored-value';
import { createConnection } from './connection';

const sessionOf = (token, guest) => ({ token, player: { id: token, name: 'Ann', guest } });

function connectAs(first) {
  const session = storedValue('localStorage', 'session');
  const lapsed = storedValue('localStorage', 'lapsed');
  session.set(first);
  const connection = createConnection({ baseUrl: 'http://127.0.0.1', session, lapsed });
  connection.anonymous.createGuest = jest.fn(async () => sessionOf('fresh', true));
  async function request() {
    if (session.get()?.token !== 'fresh') throw new ProblemError('unauthenticated', '');
    return 'answered';
  }
  return { ...connection, request };
}

test('a guest whose token is refused goes on as a new guest', async () => {
  const { call, request, lapsed } = connectAs(sessionOf('stale', true));
  expect(await call(request)).toBe('answered');
  expect(lapsed.get()).toBeUndefined();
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
