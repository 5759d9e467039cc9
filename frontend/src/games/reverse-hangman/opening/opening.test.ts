import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { answers, open } from '../../../testing/page';
import {
  account,
  guesses,
  localMatch,
  onlineMatch,
  serveHere,
  word,
} from '../../../testing/set-up';

const { url } = await serveHere();

const moves = /^POST .*\/moves/;

async function openRound(secret) {
  const { player, path } = await localMatch(url, [word(secret)]);
  return open(url + path, { as: player });
}

const sentBy = (page) =>
  page.requests
    .flatMap(({ line, body }) => (moves.test(line) ? JSON.parse(body).letter : []))
    .join('');

test('a screen reader hears one summary of a run', async () => {
  const page = await openRound('clock');
  await page.findByRole('button', { name: 'Quick opening' });
  const status = page.getByRole('status');
  await page.seesIn('status', undefined, 'blank');
  const heard = new Set();
  const listener = new page.window.MutationObserver(() => heard.add(status.textContent));
  listener.observe(status, { childList: true, characterData: true, subtree: true });

  await page.press('Quick opening');
  await page.seesIn('status', undefined, 'Crossed out');
  expect([...heard].filter(Boolean)).toEqual([
    'Crossed out: J Q Z X. K is in the word. The word: blank, blank, blank, blank, K. Lives: 2 of 3. 14 to go',
  ]);
  expect(sentBy(page)).toBe('jqzxk');
});

test('a key stops a run without being played, and a refusal ends one', async () => {
  const page = await openRound('rain');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  page.intercept(moves, (send) => held.then(send), { once: true });
  await page.press('Quick opening');
  await page.until(() => expect(sentBy(page)).toBe('j'));
  await page.press('E');
  release();
  await page.findByRole('button', { name: 'Quick opening' });
  expect(sentBy(page)).toBe('j');

  page.intercept(moves, answers.problem(403, 'forbidden'), { once: true });
  await page.press('Quick opening');
  await page.findByRole('alert');
  await page.findByRole('button', { name: 'Quick opening' });
  expect(sentBy(page)).toBe('jq');
});

test('in a team online, a run stops one letter short of the goal, and the wordmaster has none', async () => {
  const { players, game, path } = await onlineMatch(url, ['Ann', 'Bob', 'Cat', 'Dan']);
  await players[0].play(game, [word('noise')]);
  const [ann, bob] = await Promise.all(players.slice(0, 2).map((as) => open(url + path, { as })));
  await bob.press('Quick opening');
  await ann.seesKey('j');
  expect(ann.queryByRole('button', { name: 'Quick opening' })).toBeNull();
  await bob.sees('Crossed out: J Q Z X K W V F Y B G H M P D U. U is safe. 1 to go');
});

test("a teammate's guess that crosses a run's last ends the run, short of the goal", async () => {
  const { players, game, path } = await onlineMatch(url, ['Ann', 'Bob', 'Cat', 'Dan']);
  const [ann, bob, , dan] = players;
  await ann.play(game, [word('noise')]);
  await dan.play(game, guesses('jqzxkwvfybghmpd'));
  const page = await open(url + path, { as: bob });

  // Dan's guess gets in while Bob's is on its way, be that by socket or by request.
  const crossing = (send) => dan.play(game, guesses('t')).then(send);
  page.intercept(moves, crossing, { once: true });
  const { prototype } = page.window.WebSocket;
  const { send } = prototype;
  prototype.send = function (text) {
    if (!text.includes('"guess"')) return send.call(this, text);
    prototype.send = send;
    void crossing(() => send.call(this, text));
  };
  await page.press('Quick opening');
  await page.seesKey('t');
  await page.until(() => expect(page.queryByRole('button', { name: 'Stop' })).toBeNull());
  expect((await bob.game(game.id)).view).toMatchObject({ phase: 'guessing', remaining: 10 });
  expect(page.queryByRole('alert')).toBeNull();
});

test('an opening from the settings follows the account', async () => {
  const ann = await account(url, 'Annika');
  const page = await open(`${url}/settings`, { as: ann });
  await page.fill('Letters, in order', 'V7');
  await page.sees('no letter of this alphabet');
  await page.fill('Letters, in order', 'V, B V w');
  await eventually(() => ann.get('/accounts/me/settings').expect(200, { openings: { en: 'vbw' } }));

  const other = await open(`${url}/settings`, { as: ann });
  await other.findByDisplayValue('vbw');
});
