import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest, guesses } from '../testing/players';
import { serveHere } from '../testing/server';
import { account } from '../testing/sockets';

const { url } = await serveHere();

async function send(maker, ...words) {
  const request = { kind: 'hangman', words: words.map((word) => ({ word })) };
  return (await maker.post('/challenges', request).expect(201)).body.code;
}

const boardOf = async (player, code) => (await player.post(`/challenges/${code}/games`)).body;

test("an account's data has all the challenges that it made, and its results in others", async () => {
  const [ada, ben] = [await account(url, 'Ada'), await guest(url, 'Ben')];
  for (let made = 0; made < 51; made++) await send(ada, 'zebra');
  const code = await send(ben, 'gazebo', 'jukebox');
  await ada.play(await boardOf(ada, code), guesses('gazebo'));

  const { body, text } = await ada.get('/accounts/me/data').expect(200);
  const [played, ...made] = body.challenges;
  expect(played).toMatchObject({
    code,
    words: [{ word: 'gazebo' }],
    you: { role: 'player', words: [{ outcome: 'solved', guesses: [...'gazebo'] }, {}] },
  });
  expect(made.map(({ words }) => words[0].word)).toEqual(Array(51).fill('zebra'));
  expect(text).not.toMatch('jukebox');
});

test('an account that takes a maker over has the replays and reviews of their challenge', async () => {
  const [meg, earlier, ben] = [await account(url, 'Meg'), await guest(url), await guest(url)];
  const request = { kind: 'reverse-hangman', words: [{ word: 'gazebo' }] };
  const { code } = (await earlier.post('/challenges', request)).body;
  const { id } = await ben.finish(await boardOf(ben, code));
  await eventually(() => ben.get(`/history/${id}`).expect(200));
  const paths = [`/history/${id}`, `/games/${id}/analysis`];
  for (const path of paths) await meg.get(path).expect(403);

  await meg.post('/accounts/me/guests', { token: earlier.token }).expect(204);
  for (const path of paths) await meg.get(path).expect(200);
});
