import { readFileSync } from 'node:fs';
import { seededRandom } from '../games/random';
import { createDevice } from './device';

const player = { id: 'this-device', name: 'Player', guest: true };
const about = {
  id: 'en',
  language: 'en',
  origin: 'bundled',
  categories: ['animals'],
  outside: true,
  suits: { 'reverse-hangman': 1, hangman: 1, ghost: 1 },
};
const everyday = readFileSync('dist/dictionaries/en/lexicon.tsv', 'utf8')
  .match(/^.*\t[01]\t\d\n/gm)
  .join('');

/** Each question goes to a new device, by way of JSON, as after a reload. */
async function begin(request, lines = 'clock\t0\t1\n') {
  const random = seededRandom(7);
  const table = { time: 1_800_000_000_000, saved: undefined, game: undefined };
  const load = async (id) => (id === 'en' ? { about, lines } : null);
  const ask = (question) =>
    createDevice({ load, random, now: () => table.time })(JSON.parse(JSON.stringify(question)));
  async function send(question) {
    const { answer, refusal } = await ask({ player, saved: table.saved, ...question });
    Object.assign(table, answer);
    return refusal?.code;
  }
  const refusal = await send({ about: 'start', id: 'device-1', request });
  return Object.assign(table, { refusal, ask, play: (move) => send({ about: 'play', move }) });
}

const match = { kind: 'reverse-hangman', opponent: 'computer', settings: { rounds: 2 } };

async function guess(table, letters) {
  for (const letter of letters) expect(await table.play({ type: 'guess', letter })).toBeUndefined();
}

test("a guesser's view keeps the word back, and a hint is given", async () => {
  const table = await begin({ ...match, seat: 1 });
  expect(table.game).toMatchObject({ yourSeats: [1], toMove: [1], view: { phase: 'guessing' } });
  expect(JSON.stringify(table.game)).not.toContain('clock');
  const { answer } = await table.ask({ about: 'hint', saved: table.saved, player });
  expect('clock').not.toContain(answer.move.letter);
});

test("a wordmaster's word must be on the device, and the computer's replies come as steps", async () => {
  const table = await begin(match, everyday);
  expect(await table.play({ type: 'word', word: 'syzygy' })).toBe('unknown-word');
  expect(await table.play({ type: 'word', word: 'Clock', turn: 'another' })).toBe('turn-over');
  expect(await table.play({ type: 'word', word: 'Clock' })).toBeUndefined();
  expect(table.game.view.rounds[0].word).toBe('clock');
  expect(table.game.steps.map(({ version }) => version)).toEqual(
    Array.from({ length: table.game.version - 1 }, (_step, index) => index + 1),
  );
});

test.each([
  ['ghost', (table) => table.play({ type: 'tiebreak', move: { type: 'letter', letter: 'z' } })],
  ['hashi', (table) => ((table.time += 3_600_000), table.play())],
])('the computer plays a tiebreak of %s', async (tiebreaker, goOn) => {
  const table = await begin({ ...match, seat: 1, settings: { rounds: 2, tiebreaker } });
  await guess(table, 'abdefghijmnpqrstclo');
  expect(table.game.view.phase).toBe('tiebreak');
  expect(await goOn(table)).toBeUndefined();
  expect(table.game.view.rounds[0]).toMatchObject({
    outcome: 'hanged',
    tiebreak: { kind: tiebreaker },
  });
});

test('a race goes on by the clock, also while nobody looks', async () => {
  const settings = { width: 7, height: 7, difficulty: 'easy' };
  const table = await begin({ kind: 'hashi', opponent: 'computer', level: 'expert', settings });
  await table.play();
  expect(table.saved.revision).toBe(0);
  table.time += 86_400_000;
  await table.play();
  expect(table.game.result).toMatchObject({ winners: [1] });
  expect(table.game.view.racers[1].timeMs).toBeLessThan(600_000);
});

test('words that are not on the device start no game', async () => {
  const table = await begin({ ...match, settings: { dictionary: 'de' } });
  expect(table.refusal).toBe('invalid-request');
});

test('a game that a newer version has saved is left alone', async () => {
  const table = await begin({ kind: 'hangman', opponent: 'none' });
  table.saved.format++;
  expect(await table.play({ type: 'guess', letter: 'c' })).toBe('internal-error');
});
