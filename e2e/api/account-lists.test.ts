import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest, visitor } from '../testing/players';
import { serveHere } from '../testing/server';

test("an account takes over a guest's list, and its data has the entries", async () => {
  const { url } = await serveHere();
  const credentials = { name: 'Ada', password: 'correct horse' };
  const account = visitor(url, (await visitor(url).post('/accounts', credentials)).body.token);
  const earlier = await guest(url, 'Ben');
  const { id } = (await earlier.post('/dictionaries?name=Tools&language=en', 'anvil')).body;
  const put = [{ text: 'a Saw', clue: 'It has teeth.' }];
  await earlier.send('patch', `/dictionaries/${id}/entries`, { put }).expect(200);

  await account.post('/accounts/me/guests', { token: earlier.token }).expect(204);
  await eventually(async () =>
    expect((await account.get('/accounts/me/data')).body.lists).toMatchObject([
      { id, name: 'Tools', entries: [{ text: 'anvil' }, { ...put[0], word: 'saw', article: 'a' }] },
    ]),
  );
});
