import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guesses, plainMove, word } from '../testing/players';
import { root, run, scratchFolder } from '../testing/processes';
import { serveHere } from '../testing/server';
import { account } from '../testing/sockets';

const [, program] = /^## A bot\n[^]*?^```js\n([^]*?)^```/m.exec(
  readFileSync(join(root, 'docs/api.md'), 'utf8'),
);
const folder = scratchFolder();
symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
writeFileSync(join(folder, 'bot.mjs'), program);

const { url } = await serveHere();
const kind = 'reverse-hangman';

const startBot = (env, ...options) =>
  run(process.execPath, [...options, join(folder, 'bot.mjs')], { API: `${url}/api/v1`, ...env });

const invite = async (player, bot, terms) =>
  (await player.post('/invitations', { kind, to: bot.id, ...terms }).expect(201)).body;

const answerTo = (player, { id }) =>
  eventually(async () => {
    const { body } = await player.get(`/invitations/${id}`);
    expect(body.status).not.toBe('open');
    return body;
  });

const turnOf = (player, gameId) =>
  eventually(async () => {
    const game = await player.game(gameId);
    expect(game.status === 'over' || game.toMove.includes(0)).toBe(true);
    return game;
  });

async function playOut(player, gameId) {
  for (;;) {
    const game = await turnOf(player, gameId);
    if (game.status === 'over') return game;
    await player.play(game, plainMove(game));
  }
}

test('it signs in, declines what it cannot play, and finishes a live match', async () => {
  const [ada, robo] = [await account(url, 'Ada'), await account(url, 'Robo', { bot: true })];
  const bot = startBot({ NAME: 'Robo', PASSWORD: 'long enough' });
  for (const terms of [{ kind: 'ghost' }, { settings: { tiebreaker: 'hashi' } }])
    expect((await answerTo(ada, await invite(ada, robo, terms))).status).toBe('declined');

  const { gameId } = await answerTo(ada, await invite(ada, robo, { settings: { rounds: 2 } }));
  const { result, view, seats } = await playOut(ada, gameId);
  expect(['score', 'draw']).toContain(result.reason);
  expect(view.rounds).toMatchObject([{ timedOut: false }, { timedOut: false }]);
  expect(seats[1].players).toMatchObject([{ name: 'Robo', bot: true }]);
  expect(bot.stderr).toBe('');
});

/** Spoils the bot's first move on its way, so that the server refuses it. */
const spoiling = `data:text/javascript,${encodeURIComponent(`
  const send = fetch;
  globalThis.fetch = (address, request) => {
    if (!address.endsWith('/moves')) return send(address, request);
    globalThis.fetch = send;
    return send(address, { ...request, body: '{"type":"guess","letter":"7"}' });
  };`)}`;

test('with a token, it takes up a slow game, outlives a refusal, and stops with the token', async () => {
  const [ben, tin] = [await account(url, 'Ben'), await account(url, 'Tin', { bot: true })];
  const terms = { days: 3, settings: { rounds: 2, dictionary: 'de' }, word: 'Garten' };
  const { id } = await invite(ben, tin, terms);
  const { body: game } = await tin.post(`/invitations/${id}/accept`).expect(201);

  const { body: made } = await tin.post('/tokens', { name: 'Bot', scope: 'play' });
  const bot = startBot({ TOKEN: made.token }, '--import', spoiling);
  expect((await playOut(ben, game.id)).view.rounds).toHaveLength(2);
  expect(bot.stderr).toContain('not-a-letter');

  await tin.send('delete', `/tokens/${made.id}`).expect(204);
  expect(await bot.closed).toBe(0);
});

test('it plays both of its tiebreaks', async () => {
  const [cy, cog] = [await account(url, 'Cy'), await account(url, 'Cog', { bot: true })];
  // With one word in the list, the bot's word is known.
  const { id: dictionary } = (await cy.post('/dictionaries?language=en', 'clock')).body;
  const bot = startBot({ TOKEN: cog.token });

  for (const tiebreaker of ['rock-paper-scissors', 'odds-and-evens']) {
    const settings = { rounds: 2, dictionary, tiebreaker };
    const { gameId } = await answerTo(cy, await invite(cy, cog, { days: 1, settings }));
    await cy.play({ id: gameId }, word('clock'));
    await cy.play(await turnOf(cy, gameId), guesses('clabdefghijmnpqrsto'));
    const { view } = await playOut(cy, gameId);
    expect(view.rounds).toMatchObject([{ points: 3 }, { tiebreak: { kind: tiebreaker } }]);
  }
  expect(bot.stderr).toBe('');
});
