import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest, guesses, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, begin, gather, guests } from '../testing/sockets';

const { url } = await serveHere();
const letters = (text) => [...text].map((letter) => ({ type: 'letter', letter }));
const resign = { type: 'resign' };

/** Makes each move as whoever's turn it is. */
async function spell(players, start, text) {
  let game = start;
  for (const move of letters(text)) {
    const [{ id }] = game.seats[game.toMove[0]].players;
    game = await players.find((player) => player.id === id).play(game, move);
  }
  return game;
}

test('on one device, a completed word loses, is explained, and goes into the statistics', async () => {
  const ada = await guest(url);
  const game = await ada.start({ kind: 'ghost', settings: {} });
  expect((await ada.attempt(game, { type: 'letter', letter: 'ab' })).body.code).toBe(
    'not-a-letter',
  );

  const { view, result } = await ada.play(game, letters('Clock'));
  expect([view.losses, result]).toEqual([[1, 0], { winners: [1], reason: 'score' }]);
  expect(view.rounds).toMatchObject([
    { ending: 'word', word: 'clock', definition: expect.stringMatching(/timepiece/) },
  ]);
  await eventually(async () =>
    expect((await ada.get('/stats/words?kind=ghost')).body.items).toMatchObject([
      { word: 'clock', count: 1 },
    ]),
  );
  expect((await ada.get(`/history/${game.id}`)).body.moves).toHaveLength(5);
});

test('a dead end is shown a word in its own spelling, and the computer may start', async () => {
  const ada = await guest(url);
  const french = await ada.start({ kind: 'ghost', settings: { dictionary: 'fr' } });
  expect((await ada.play(french, letters('fenew'))).view.rounds).toMatchObject([
    { ending: 'dead-end', word: 'fenêtre' },
  ]);
  await eventually(async () => {
    const { text } = await ada.get(`/history/export?format=csv&rows=rounds&player=${ada.id}`);
    expect(text).toContain(',1,,,person,f e n e w,w,dead-end,0');
  });

  const settings = { starter: 'computer', dictionary: 'he' };
  const hebrew = await ada.start({ kind: 'ghost', opponent: 'computer', level: 'hard', settings });
  expect([hebrew.view.players, hebrew.toMove]).toEqual([[1], [0]]);
});

test.each([
  [{ opponent: 'none' }, /needs "computer" or "local"/],
  [{ settings: { minLength: 5 } }, /minLength: must be 3 or 4/],
  [{ settings: { vocabulary: 'rare' } }, /vocabulary/],
  [{ players: 9 }, /ghost seats at most 8/],
  [{ players: 3, opponent: 'computer' }, /need the opponent "local"/],
])('%j is refused', async (request, detail) => {
  const ada = await guest(url);
  const { body } = await ada
    .post('/games', { kind: 'ghost', opponent: 'local', ...request })
    .expect(400);
  expect(body.detail).toMatch(detail);
});

test('three play in a room of eight seats; who resigns is free to go, and a rematch moves everybody on', async () => {
  const players = await guests(url, 'Ada', 'Ben', 'Cy');
  const [ada, ben, cy] = players;
  const { code } = await gather(players, { kind: 'ghost', settings: {} });
  await ben.send('patch', `/rooms/${code}/players/${ben.id}`, { seat: 3 }).expect(200);
  const game = await ada.game((await ada.post(`/rooms/${code}/start`).expect(200)).body.gameId);
  const order = ({ seats }) => seats.map((team) => team.players[0].name);
  expect([order(game), game.view.maxRounds]).toEqual([['Ada', 'Cy', 'Ben'], null]);

  await cy.post('/rooms', { kind: 'ghost' }).expect(409);
  const without = await cy.play(game, resign);
  expect(without).toMatchObject({ status: 'playing', view: { out: [1] }, toMove: [2] });
  expect((await cy.attempt(game, resign)).body.code).toBe('wrong-phase');
  await cy.post('/rooms', { kind: 'ghost' }).expect(201);

  expect((await spell(players, without, 'xq'.repeat(9))).result).toEqual({
    winners: [2],
    reason: 'score',
  });
  await eventually(() => ada.post(`/rooms/${code}/rematch`).expect(200));
  await ben.post(`/rooms/${code}/rematch`);
  expect(order(await ada.game((await cy.post(`/rooms/${code}/rematch`)).body.gameId))).toEqual([
    'Ben',
    'Ada',
    'Cy',
  ]);
});

test('eight play in a room, where a rare word is passed through', async () => {
  const players = await guests(url, ...Array.from('ABCDEFGH', (one) => `Pupil ${one}`));
  const { game } = await begin(players, { kind: 'ghost', settings: { rounds: 2 } });
  const { view, result } = await spell(players, game, 'strengthchalk');
  expect(view.rounds).toMatchObject([
    { loser: 7, word: 'strength' },
    { loser: 5, word: 'chalk' },
  ]);
  expect(result.winners).toEqual([0, 1, 2, 3, 4, 6]);
  await eventually(async () =>
    expect((await players[7].get(`/history/${game.id}`)).body.seats).toHaveLength(8),
  );
});

test('eight share a device, and with the full vocabulary a rare word loses', async () => {
  const ada = await guest(url);
  const game = await ada.start({ kind: 'ghost', players: 8, settings: { vocabulary: 'full' } });
  expect(game.yourSeats).toHaveLength(8);
  expect((await ada.play(game, letters('chal'))).view.rounds).toMatchObject([{ loser: 3 }]);
  await eventually(() => ada.get(`/history/${game.id}`).expect(200));
});

test('the seats that a list of computers leaves out are empty', async () => {
  const [ada] = await guests(url, 'Ada');
  const { code } = await gather([ada], { kind: 'ghost', settings: {} });
  const edit = (computers) => ada.send('patch', `/rooms/${code}`, { computers });
  const { body } = await edit([null, null, 'easy', null]).expect(200);
  expect(body.computers).toEqual([null, null, 'easy', null, null, null, null, null]);
  await edit(Array(9).fill(null)).expect(400);
});

test('who is out may leave, and a rematch begins when the last who had not asked leaves', async () => {
  const players = await guests(url, 'Ada', 'Ben', 'Cy', 'Di');
  const [ada, ben, cy, di] = players;
  const { code } = await gather(players, { kind: 'ghost', settings: {} });
  const game = await ada.game((await ada.post(`/rooms/${code}/start`)).body.gameId);
  const leave = (player) => player.send('delete', `/rooms/${code}/players/${player.id}`);

  await leave(ben).expect(409);
  await ben.play(game, resign);
  await leave(ben).expect(200);
  for (const player of [cy, di]) await player.play(game, resign);
  for (const player of [ada, di]) await player.post(`/rooms/${code}/rematch`).expect(200);
  await leave(cy).expect(200);

  const next = await ada.game((await ada.get(`/rooms/${code}`)).body.gameId);
  expect(next.seats.map((team) => team.players[0].name)).toEqual(['Di', 'Ada']);
});

test('a room begins with two seats taken, and no fewer', async () => {
  const players = await guests(url, 'Di', 'Ed');
  const { code } = await gather([players[0]], { kind: 'ghost', settings: {} });
  expect((await players[0].post(`/rooms/${code}/start`).expect(409)).body.detail).toMatch(
    /2 seats/,
  );
  expect((await begin(players, { kind: 'ghost', settings: {} })).game.seats).toHaveLength(2);
});

test('a ranked game has six rounds from openings, and a rating of its own', async () => {
  const players = await Promise.all(['Fay', 'Gus'].map((name) => account(url, name)));
  for (const player of players) await player.post('/queue', { kind: 'ghost' }).expect(200);
  const [fay] = players;
  const game = await eventually(async () => fay.game((await fay.get('/queue')).body.gameId));
  expect(game.view).toMatchObject({
    maxRounds: 6,
    fragment: expect.stringMatching(/^[a-z]{2}$/),
    players: [null, null],
  });

  for (let now = game; now.version < 2;) {
    const mover = players[now.toMove[0] === game.yourSeats[0] ? 0 : 1];
    now = await mover.play(game, letters('q'));
  }
  await fay.play(game, resign);
  await eventually(async () =>
    expect((await fay.get(`/players/${fay.id}`)).body.ratings).toMatchObject({
      ghost: { games: 1 },
      'reverse-hangman': { games: 0 },
    }),
  );
});

test('it breaks a tie in Reverse Hangman', async () => {
  const ada = await guest(url);
  const game = await ada.start({ settings: { tiebreaker: 'ghost', rounds: 2 } });
  const tied = await ada.play(game, word('clock'), guesses('clabdefghijmnpqrsto'));
  expect([tied.view.tiebreak.kind, tied.toMove.length]).toEqual(['ghost', 1]);
  const rock = { type: 'tiebreak', move: { type: 'throw', hand: 'rock' } };
  expect((await ada.attempt(game, rock)).body.code).toBe('wrong-phase');

  const { view } = await ada.play(
    game,
    letters('cats').map((move) => ({ type: 'tiebreak', move })),
  );
  expect(view.rounds).toMatchObject([
    {
      outcome: tied.toMove[0] === 1 ? 'sweep' : 'hanged',
      tiebreak: { view: { rounds: [{ word: 'cats' }] } },
    },
  ]);
});
