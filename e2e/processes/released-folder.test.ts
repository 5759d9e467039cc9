import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { command, fails, signIn } from '../testing/backups';
import { clockAhead } from '../testing/clock';
import { visitor } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';

/** Every file of a data folder of format 1 whose server was killed, and what had been played on it. */
const site = JSON.parse(gunzipSync(readFileSync('e2e/testing/format-1.folder')).toString());

const daysLater = (days) => clockAhead(site.madeAt - Date.now() + days * dayMs + 60_000);

function unpack() {
  const DATA_DIR = scratchFolder();
  for (const [name, hex] of Object.entries(site.files)) {
    mkdirSync(dirname(join(DATA_DIR, name)), { recursive: true });
    writeFileSync(join(DATA_DIR, name), hex, 'hex');
  }
  return { DATA_DIR, ...daysLater(0) };
}

async function expectWhole(url) {
  const [ada, cy] = [visitor(url, site.tokens.ada), visitor(url, site.tokens.cy)];
  await signIn(url, 'Ben').expect(201);
  await visitor(url, site.tokens.signedOut).get('/history').expect(401);
  expect((await ada.get('/history')).body.items).toMatchObject([{ id: site.ranked }]);
  expect((await ada.get(`/rooms/${site.room}`)).body.players).toHaveLength(2);
  await ada.get(`/dictionaries/${site.upload}/words`).expect(200, 'apple\npear\nquince\n');
  await ada.get('/dictionaries/trees').expect(200);
  await cy.get(`/history/${site.finished}`).expect(200);

  const open = await cy.game(site.open);
  expect(open.view.guessed).toEqual(['z', 'q']);
  for (const game of [open, await cy.start()]) {
    await cy.finish(game);
    await eventually(() => cy.get(`/history/${game.id}`).expect(200));
  }
}

test('a folder of format 1 opens whole, plays a match, and from then on misses its live games', async () => {
  const env = unpack();
  const server = await startServer(env);
  await expectWhole(server.url);
  await server.kill();

  rmSync(join(env.DATA_DIR, 'games.sqlite'));
  expect(await command(env, 'serve')).toEqual(fails(/^The live games in \S+ are gone/));
});

test('it misses its history even before that', async () => {
  const env = unpack();
  rmSync(join(env.DATA_DIR, 'history.sqlite'));
  expect(await command(env, 'serve')).toEqual(fails(/^The history in \S+ is gone/));
});

test('starts with the clock 100 and 400 days ahead delete nothing', async () => {
  const env = unpack();
  await (await startServer({ ...env, ...daysLater(100) })).kill();
  await (await startServer(env)).kill();
  await (await startServer({ ...env, ...daysLater(400) })).kill();
  await expectWhole((await startServer(env)).url);
});
