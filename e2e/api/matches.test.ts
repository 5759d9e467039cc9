import { gameSchema } from '@reverse-hangman/shared/contracts/game';
import { gameContracts } from '@reverse-hangman/shared/games/registry';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guesses, guest, plainMove, visitor, word } from '../testing/players';
import { serveHere } from '../testing/server';

const server = await serveHere({ LOG_LEVEL: 'trace' });
const spectator = visitor(server.url);
const inHistory = (game) =>
  eventually(async () => (await spectator.get(`/history/${game.id}`).expect(200)).body);

test('a match on one device ends up in the history, with every move, and in the statistics', async () => {
  const ada = await guest(server.url, 'Ada');
  const game = await ada.start();
  const moves = [
    word('Clock'),
    ...guesses('zoabdefghijmnwxycvt'),
    { type: 'bank' },
    word('house'),
    ...guesses('hou'),
  ];
  const views = [];
  for (const move of moves) views.push((await ada.play(game, move)).view);

  const finished = await inHistory(game);
  expect(finished).toMatchObject({
    result: { winners: [1], reason: 'score' },
    score: [0, 1],
    view: views.at(-1),
  });
  expect(finished.moves.map(({ move, playerId }) => [move, playerId])).toEqual(
    moves.map((move) => [move, ada.id]),
  );
  const view = { ...finished.opening };
  expect(finished.moves.map(({ changes }) => ({ ...Object.assign(view, changes) }))).toEqual(views);

  const items = async (path) => (await ada.get(path)).body.items;
  expect(await items('/history')).toMatchObject([{ id: game.id }]);
  expect(await items('/games')).toEqual([]);
  expect((await spectator.get('/history')).body.items).toEqual([]);
  expect(await items(`/stats/words?player=${ada.id}`)).toEqual([
    { word: 'clock', count: 1, averagePoints: 1 },
    { word: 'house', count: 1, averagePoints: 0 },
  ]);
  expect(await items(`/stats/first-letters?player=${ada.id}`)).toEqual([
    { letter: 'h', count: 1 },
    { letter: 'z', count: 1 },
  ]);
});

test.each(['easy', 'medium', 'hard', 'expert'])(
  'against %s, each answer keeps the contract and ends on my turn',
  async (level) => {
    const ada = await guest(server.url);
    const settings = { tiebreaker: 'odds-and-evens' };
    let game = await ada.start({ opponent: 'computer', level, settings });
    while (game.status === 'playing') {
      expect(game.toMove).toEqual([0]);
      game = await ada.play(game, plainMove(game));
      expect({
        ...gameSchema.parse(game),
        view: gameContracts[game.kind].view.parse(game.view),
      }).toEqual(game);
    }
    expect(game.view.rounds.map((round) => round.guesser)).toEqual([1, 0, 1, 0]);
    expect((await inHistory(game)).moves).toHaveLength(game.version);
    expect((await ada.get(`/stats/words?player=${ada.id}`)).body.items).toMatchObject([
      { word: 'planet', count: 2 },
    ]);
  },
);

test('who takes seat 1 against the computer can guess at once', async () => {
  const game = await (await guest(server.url)).start({ opponent: 'computer', seat: 1 });
  expect(game).toMatchObject({ yourSeats: [1], toMove: [1], view: { phase: 'guessing' } });
});

test("with steps, an answer holds the game before each of the computer's moves", async () => {
  const ada = await guest(server.url);
  const game = await ada.start({ opponent: 'computer' });
  const { body } = await ada.post(`/games/${game.id}/moves?steps=true`, word('clock'));

  expect([...body.steps, body].map((step) => step.version)).toEqual(
    Array.from({ length: body.version }, (_, index) => index + 1),
  );
  expect(body.steps[0].view).toMatchObject({ phase: 'guessing', guessed: [], secret: 'clock' });
});

test('the word reaches no guesser, no spectator, no shared screen and no log', async () => {
  const ada = await guest(server.url);
  const local = await ada.start();
  const seen = [await ada.play(local, word('jukebox'), guesses('z'))];
  seen.push(
    await spectator.game(local.id),
    (await ada.get('/games')).body,
    (await spectator.get(`/history/${local.id}`)).body,
  );
  expect(JSON.stringify(seen)).not.toContain('jukebox');

  let game = await ada.start({ opponent: 'computer' });
  while (game.view.round === 1) game = await ada.play(game, plainMove(game));
  const guessing = [game, await spectator.game(game.id), await ada.play(game, guesses('q'))];
  const { word: secret, salt } = (await ada.play(game, { type: 'resign' })).view.rounds[1];

  // The secret may be a word such as "round", so the answers' values are compared, not their text.
  const values = (value) =>
    value && typeof value === 'object' ? Object.values(value).flatMap(values) : [value];
  const ofThisRound = values(guessing.map(({ view }) => ({ ...view, rounds: null, phase: null })));
  expect(ofThisRound.filter((value) => [secret, salt].includes(value))).toEqual([]);
  expect(server.log).toContain('Answered a request');
  expect(server.log).not.toMatch(/jukebox|planet/);
});

test('a move that is sent again under its key is made once', async () => {
  const ada = await guest(server.url);
  const game = await ada.play(await ada.start(), word('clock'));
  const send = () => ada.attempt(game, guesses('z')[0]).set('Idempotency-Key', 'once');
  const answers = await Promise.all([send(), send()]);
  await ada.play(game, guesses('x'));
  answers.push(await send());

  expect(answers.map(({ status, body }) => [status, body.version])).toEqual([
    [200, 2],
    [200, 2],
    [200, 3],
  ]);
});

test('moves that are made at the same moment all count', async () => {
  const ada = await guest(server.url);
  const game = await ada.play(await ada.start(), word('clock'));
  await Promise.all(guesses('abdefghijmnpqrst').map((move) => ada.play(game, move)));
  expect((await ada.game(game.id)).view.remaining).toBe(10);

  const duel = await ada.start({ kind: 'rock-paper-scissors', settings: {} });
  await Promise.all([
    ada.play(duel, { type: 'throw', hand: 'rock', seat: 0 }),
    ada.play(duel, { type: 'throw', hand: 'paper', seat: 1 }),
  ]);
  expect((await ada.game(duel.id)).result).toEqual({ winners: [1], reason: 'showdown' });
});

test('a seat can resign out of turn', async () => {
  const ada = await guest(server.url);
  const game = await ada.play(await ada.start(), { type: 'resign', seat: 1 });
  expect(game).toMatchObject({
    status: 'over',
    toMove: [],
    result: { winners: [0], reason: 'resignation' },
  });
  expect((await ada.attempt(game, { type: 'resign' })).body.code).toBe('wrong-phase');
});

test('a game of endless draws stops at its limit, and can still be resigned into the history', async () => {
  const ada = await guest(server.url);
  const game = await ada.start({ kind: 'rock-paper-scissors', settings: {} });
  const rock = (seat) => ({ type: 'throw', hand: 'rock', seat });
  await ada.play(
    game,
    Array.from({ length: 1000 }, (_, index) => rock(index % 2)),
  );

  expect((await ada.attempt(game, rock(0))).body.code).toBe('too-large');
  await ada.play(game, { type: 'resign', seat: 0 });
  expect((await inHistory(game)).moves).toHaveLength(1001);
});
