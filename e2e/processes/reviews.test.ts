import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { command } from '../testing/backups';
import { guesses, guest, word } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';

test('a game that has left the live store is reviewed from the history, to the same figures', async () => {
  const DATA_DIR = scratchFolder();
  const first = await startServer({ DATA_DIR });
  const ada = await guest(first.url);
  const game = await ada.start();
  await ada.play(game, word('clock'), guesses('zol'), { type: 'resign' });
  const { body } = await ada.get(`/games/${game.id}/analysis`).expect(200);
  await eventually(() => ada.get(`/history/${game.id}`).expect(200));
  await first.kill();

  rmSync(join(DATA_DIR, 'games.sqlite'));
  await command({ DATA_DIR }, 'adopt');
  ada.url = (await startServer({ DATA_DIR })).url;
  await ada.get(`/games/${game.id}`).expect(404);
  expect((await ada.get(`/games/${game.id}/analysis`)).body).toEqual(body);
  expect((await ada.get('/games/nothing/analysis')).body.code).toBe('not-found');
});

test('an uploaded list is shown to its players alone, and its words stay out of the statistics', async () => {
  const folder = scratchFolder();
  const first = await startServer({ DATA_DIR: folder });
  const [host, ben, watcher] = await Promise.all(
    ['Ada', 'Ben', 'Cy'].map((name) => guest(first.url, name)),
  );
  const id = (await host.post('/dictionaries?language=en', 'planet\nplants').expect(201)).body.id;
  const settings = { dictionary: id, rounds: 2 };
  const { code } = (
    await host.post('/rooms', { kind: 'reverse-hangman', settings, visibility: 'public' })
  ).body;
  expect((await ben.post(`/rooms/${code}/players`)).body.settings.dictionary).toBe(id);
  await watcher.post(`/rooms/${code}/players`);
  await watcher.send('patch', `/rooms/${code}/players/${watcher.id}`, { seat: null }).expect(200);
  const game = await ben.game((await host.post(`/rooms/${code}/start`)).body.gameId);
  expect(game.settings.dictionary).toBe(id);

  const [wordmaster, guesser] = game.toMove[0] === 0 ? [host, ben] : [ben, host];
  await wordmaster.play(game, word('planet'));
  await guesser.play(game, guesses('plan'), { type: 'resign' });
  await eventually(() => watcher.get(`/history/${game.id}`).expect(200));

  const paths = [
    '/rooms',
    `/rooms/${code}`,
    `/games/${game.id}`,
    '/history',
    `/history/${game.id}`,
    '/history/export',
  ];
  for (const path of paths) {
    const { text } = await watcher.get(path).buffer(true).expect(200);
    expect([path, text.includes(id), text.includes('own-list')]).toEqual([path, false, true]);
  }
  expect((await watcher.get('/stats/words')).body.items).toEqual([]);
  expect((await watcher.get('/stats/outcomes')).body.items).toEqual([
    { outcome: 'hanged', count: 1 },
  ]);
  await watcher.get(`/games/${game.id}/analysis`).expect(403);

  await first.kill();
  rmSync(join(folder, 'games.sqlite'));
  await command({ DATA_DIR: folder }, 'adopt');
  ben.url = watcher.url = (await startServer({ DATA_DIR: folder })).url;
  await watcher.get(`/games/${game.id}/analysis`).expect(403);
  expect((await ben.get(`/games/${game.id}/analysis`).expect(200)).text).toContain('plants');
});
