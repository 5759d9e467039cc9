import { answerOf, call, persist } from './rest';

/** Somebody whose requests go to each replica in turn, as they would behind a proxy. */
function playerWith({ token, player }, { gameUrls, inTurn, signal }, roll) {
  let turn = roll(gameUrls.length);
  const self = {
    ...player,
    token,
    nextUrl: () => gameUrls[turn++ % gameUrls.length],
    /** One attempt, and its outcome. */
    call: (method, path, body) => inTurn(() => call(self.nextUrl(), method, path, { token, body })),
    /** Tries until the server is there, and throws if it refuses. */
    ask: async (method, path, body) =>
      answerOf(await persist(() => self.call(method, path, body), signal), `${method} ${path}`),
  };
  return self;
}

export async function newGuest(world, roll) {
  const session = await playerWith({}, world, roll).ask('POST', '/guests', {});
  return playerWith(session, world, roll);
}

export async function newAccount(world, roll, name) {
  const body = { name, password: 'long enough' };
  const outcome = await call(world.historyUrl, 'POST', '/accounts', { body });
  return playerWith(answerOf(outcome, 'An account'), world, roll);
}
