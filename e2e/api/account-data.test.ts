import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { myDataSchema } from '@reverse-hangman/shared/contracts/history';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { startPushService } from '../../game-service/src/push/testing/push-service';
import { command } from '../testing/backups';
import { scratchFolder } from '../testing/processes';
import { answerOne } from '../testing/puzzles';
import { serveHere } from '../testing/server';
import { account } from '../testing/sockets';

const pushService = await startPushService();
afterAll(() => pushService.close());
const DATA_DIR = scratchFolder();
const { url } = await serveHere({ DATA_DIR, PUSH_HOSTS: pushService.origin });
const kind = 'reverse-hangman';

/** All that the site stores. */
async function backedUp() {
  const file = join(scratchFolder(), 'site.backup');
  expect(await command({ DATA_DIR }, 'backup', file)).toMatchObject({ code: 0 });
  return gunzipSync(readFileSync(file)).toString();
}

test('the download has all that is kept of an account, and deletion leaves none of it', async () => {
  const ada = await account(url, 'Adalind');
  const [ben, cy] = [await account(url, 'Ben'), await account(url, 'Cy')];
  const { subscription } = await pushService.subscribe(ada);
  const { token } = (await ada.post('/tokens', { name: 'Her script', scope: 'read' })).body;
  const list = (await ada.post('/dictionaries?language=en&name=Her%20list', 'planet')).body;
  const dictionary = { id: list.id, language: 'en', name: list.name };
  await ada.send('patch', '/accounts/me/settings', { dictionary }).expect(200);
  await ada.post('/challenges', { kind, words: [{ word: 'clock' }] }).expect(201);
  await ada.send('put', `/friends/${ben.id}`);
  await ben.send('put', `/friends/${ada.id}`);
  await ada.send('put', `/blocks/${cy.id}`);
  await ada.post('/invitations', { kind, days: 3, to: ben.id }).expect(201);
  await ben.post('/invitations', { kind, days: 3, to: ada.id }).expect(201);
  const { code } = (await ben.post('/tournaments', { kind, minutes: 30 }).expect(201)).body;
  await ada.post(`/tournaments/${code}/players`);
  await command({ DATA_DIR }, 'accounts', 'promote', 'Adalind');
  await answerOne(ada);
  await ada.post('/reports', { about: 'name', playerId: cy.id, comment: 'Her complaint' });
  await cy.post('/reports', { about: 'name', playerId: ada.id });
  await ada.finish(await ada.start());
  await ada.play(await ada.start({ opponent: 'computer' }), { type: 'resign' });

  const download = await eventually(async () => {
    const { body, text } = await ada.get('/accounts/me/data').expect(200);
    const isEmpty = (field) => Object.keys(body[field] ?? {}).length === 0;
    expect(Object.keys(myDataSchema.shape).filter(isEmpty)).toEqual([]);
    return text;
  });
  for (const secret of [token, subscription.keys.auth]) expect(download).not.toContain(secret);

  const traces = ['Adalind', 'Her script', 'Her list', 'Her complaint', subscription.endpoint];
  const tracesIn = (text) => traces.filter((trace) => text.includes(trace));
  expect(tracesIn(await backedUp())).toEqual(traces);
  await ada.send('delete', '/accounts/me', { password: 'long enough' }).expect(204);
  await eventually(async () => {
    const { text } = await ben.get('/accounts/me/data').expect(200);
    expect(text).not.toMatch(new RegExp(`Adalind|${ada.id}`));
  });
  await eventually(async () => expect(tracesIn(await backedUp())).toEqual([]));
});
