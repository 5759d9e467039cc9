// A migration that is long enough to be killed in, and what must be true after it.
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { visitor } from '../testing/players';
import { runEntry } from '../testing/processes';
import { answerTo } from './answers';

const times = 45;
const copies = Array.from({ length: times - 1 }, (_, index) => `SELECT ${index + 1} AS copy`);
const newId = (column) => `REPLACE(${column}, SUBSTR(${column}, 1, 8), 10000000 + copy)`;

/** For the tables of format 1, in either database: has each game so many times, a millisecond apart. */
export const multiplyGames = `
  INSERT INTO Game SELECT finishedAt + copy, ${newId('id')}, kind, listed, heldUntil,
    REPLACE(summary, id, ${newId('id')}), facts FROM Game, (${copies.join(' UNION ALL ')}) copies;
  INSERT INTO Replay SELECT finishedAt + copy, ${newId('gameId')}, replay
    FROM Replay, (${copies.join(' UNION ALL ')}) copies;`;

const storedGames = (site) => (site.games.length - 2) * times;

/** `count` gives the number of rows in a table. */
export async function killMidway(env, site, count) {
  const server = runEntry(['dist/cli.js', 'serve'], env);
  await eventually(async () => expect(await count('PackedGame')).toBeLessThan(storedGames(site)));
  await server.kill('SIGKILL');

  const [left, moved] = [await count('PackedGame'), await count('Game')];
  expect(left).toBeGreaterThan(0);
  expect(left + moved).toBe(storedGames(site));
  expect(server.stderr).toMatch(/"left":\d+.*Moving the finished games/);
}

/** Every game is there once, and every figure of the days before the last is so many times what it was. */
export async function expectMultiplied(url, site, count) {
  for (const id of site.games.slice(-2))
    await eventually(() => visitor(url).get(`/history/${id}`).expect(200));
  for (const table of ['Game', 'Replay']) expect(await count(table)).toBe(storedGames(site) + 2);
  await expect(async () => count('PackedGame')).rejects.toThrow(/no such table|doesn't exist/);

  const added = /^(count|hits|games|wins|draws|losses|rounds\w+|points\w+|wordsChosen)$/;
  const multiplied = (key, value) => (added.test(key) ? value * times : value);
  const figures = site.answers.filter(({ question }) => /^\/stats.*from=/.test(question[1]));
  expect(figures.length).toBeGreaterThan(10);
  for (const { question, answer } of figures) {
    const expected = JSON.parse(JSON.stringify(answer), multiplied);
    expect(await answerTo(url, site, question)).toMatchObject(expected);
  }
}
