import { bearer } from '@reverse-hangman/shared/node/testing/kit';

export const password = 'correct horse';

/** Calls on accounts, for whichever history `current` gives at the time. */
export function accountCalls(current) {
  const send = (method, path, token, body) =>
    current()
      .http[method](`/api/v1${path}`)
      .set(token ? bearer(token) : {})
      .send(body);
  return {
    send,
    signUp: (name, token, chosen = password) =>
      send('post', '/accounts', token, { name, password: chosen }),
    signIn: (name, tried = password) => send('post', '/sessions', null, { name, password: tried }),
    works: async (token) => (await send('get', '/history', token)).status === 200,
    guestToken: (id) => current().tokens.forPlayer({ id, name: 'Guest 1', guest: true }),
    namesIn: async (gameId) =>
      (await current().get(`/history/${gameId}`)).body.seats.flatMap(({ players }) =>
        players.map(({ name }) => name),
      ),
  };
}
