import supertest from 'supertest';

/** Somebody who uses the API at `url`, which may be changed when the server has moved. */
export function visitor(url, token) {
  function call(method, path) {
    const request = supertest(client.url)[method](`/api/v1${path}`);
    return client.token ? request.auth(client.token, { type: 'bearer' }) : request;
  }
  const client = {
    url,
    token,
    get: (path) => call('get', path),
    post: (path, body) => call('post', path).send(body),
    send: (method, path, body) => call(method, path).send(body),
    game: async (id) => (await client.get(`/games/${id}`).expect(200)).body,
    async start(options) {
      const request = {
        kind: 'reverse-hangman',
        opponent: 'local',
        settings: { rounds: 2 },
        ...options,
      };
      return (await client.post('/games', request).expect(201)).body;
    },
    attempt: (game, move) => client.post(`/games/${game.id}/moves`, move),
    /** Makes moves that must succeed, and gives the game after the last. */
    async play(game, ...moves) {
      let latest = game;
      for (const move of moves.flat()) {
        const { status, body } = await client.attempt(game, move);
        if (status !== 200)
          throw new Error(`${JSON.stringify(move)}: ${body.code}: ${body.detail}`);
        latest = body;
      }
      return latest;
    },
    /** Plays plainly until the game is over. */
    async finish(game) {
      let latest = game;
      while (latest.status === 'playing') latest = await client.play(game, plainMove(latest));
      return latest;
    },
  };
  return client;
}

export async function guest(url, name) {
  const { body } = await visitor(url).post('/guests', { name }).expect(201);
  return Object.assign(visitor(url, body.token), body.player);
}

export const word = (text) => ({ type: 'word', word: text });
export const guesses = (letters) => [...letters].map((letter) => ({ type: 'guess', letter }));

export function plainMove({ view, toMove, yourSeats }) {
  const seat = toMove.find((candidate) => yourSeats.includes(candidate));
  const letter = [...'qzxjkvwfybhgmpudclotnraise'].find((one) => !view.guessed.includes(one));
  const move =
    view.tiebreak?.kind === 'odds-and-evens'
      ? { type: 'show', fingers: 1 }
      : { type: 'throw', hand: ['rock', 'paper'][seat] };
  return {
    choosing: word('planet'),
    guessing: { type: 'guess', letter },
    deciding: { type: 'bank' },
    tiebreak: { type: 'tiebreak', seat, move },
  }[view.phase];
}
