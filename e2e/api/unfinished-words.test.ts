// A word reaches nobody who can still play it. Each test ends by letting the word through, which
// shows that it would have been found.
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { hostsRights, startGleaner } from '../testing/gleaner';
import { guesses, visitor } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, gather, guests } from '../testing/sockets';

let server, url;
beforeEach(async () => {
  server = await serveHere({ LOG_LEVEL: 'debug' });
  ({ url } = server);
});
afterEach(() => server.close());

const boardOf = async (player, code) => (await player.post(`/challenges/${code}/games`)).body;
const archived = (player, { id }) => eventually(() => player.get(`/history/${id}`).expect(200));
const lettersOf = (word) => guesses(new Set(word));

async function expectNoLetters(kind) {
  for (const list of ['letters', 'first-letters'])
    expect((await visitor(url).get(`/stats/${list}?kind=${kind}`)).body.items).toEqual([]);
}

test('a sent word', async () => {
  const kind = 'reverse-hangman';
  const [maker, ben] = await guests(url, 'Meg', 'Ben');
  const ada = await account(url, 'Ada');
  const words = [{ word: 'gazebo', clue: 'A gazebo stands in a garden.' }];
  const { code } = (await maker.post('/challenges', { kind, words }).expect(201)).body;
  const [mine, bens, trial] = await Promise.all([ada, ben, maker].map((one) => boardOf(one, code)));
  const known = {
    kind,
    code,
    gameIds: [mine.id, bens.id, trial.id],
    playerIds: [ada.id, ben.id, maker.id],
  };
  const player = await startGleaner(ada, known);
  const stranger = await startGleaner(visitor(url), known);

  await ada.play(mine, guesses('q'));
  await archived(ben, await ben.finish(bens));
  await archived(maker, await maker.finish(trial));
  await player.glean({ ownGameId: mine.id });
  await stranger.glean();
  expect([player, stranger].flatMap((one) => one.sourcesOf('gazebo'))).toEqual([]);
  await expectNoLetters(kind);

  await archived(ada, await ada.finish(await ada.game(mine.id)));
  await player.glean({ ownGameId: mine.id });
  expect(player.sourcesOf('gazebo')).toEqual(
    expect.arrayContaining([
      'socket',
      'POST /live/polls',
      'POST /challenges',
      'GET /challenges/:code',
      'GET /games/:id',
      'GET /games/:id/analysis',
      'GET /history/:id',
      'GET /history/export',
      'GET /accounts/me/data',
    ]),
  );

  const counted = async () => (await visitor(url).get('/stats/words')).body.items;
  const setStatus = (status) => maker.send('patch', `/challenges/${code}`, { status }).expect(200);
  await setStatus('closed');
  await eventually(async () =>
    expect(await counted()).toMatchObject([{ word: 'gazebo', count: 1 }]),
  );
  await setStatus('open');
  await eventually(async () => expect(await counted()).toEqual([]));
  await stranger.glean();
  expect(stranger.sourcesOf('gazebo')).toEqual([]);

  await maker.send('delete', `/challenges/${code}`).expect(204);
  await eventually(async () => expect(await counted()).toHaveLength(1));
  expect(server.log).not.toMatch(new RegExp(`gazebo|${code}`));
});

test('homework from an own list', async () => {
  const kind = 'hangman';
  const [teacher, ben] = await guests(url, 'Meg', 'Ben');
  const ada = await account(url, 'Ada');
  const secrets = ['jukebox', 'rhubarb', 'trombone'];
  const list = (await teacher.post('/dictionaries?language=en', secrets.join('\n'))).body;
  const request = { kind, title: 'Week 3', settings: { dictionary: list.id } };
  const { code } = (await teacher.post('/challenges', request).expect(201)).body;
  const known = { kind, code, gameIds: [], playerIds: [ada.id, ben.id, teacher.id] };
  const pupil = await startGleaner(ada, known);

  async function solve(player, word) {
    const board = await player.play(await boardOf(player, code), lettersOf(word));
    known.gameIds.push(board.id);
    await archived(player, board);
  }
  for (const word of secrets) await solve(ben, word);
  await solve(ada, 'jukebox');
  const second = await boardOf(ada, code);
  known.gameIds.push(second.id);

  await pupil.glean({ ownGameId: second.id });
  expect(['rhubarb', 'trombone', list.id].flatMap(pupil.sourcesOf)).toEqual([]);
  expect(pupil.sourcesOf('jukebox')).toContain('GET /challenges/:code');
  await expectNoLetters(kind);

  // Closing ends the board in play. The word after it may yet be played, after a reopening.
  await teacher.send('patch', `/challenges/${code}`, { status: 'closed' }).expect(200);
  await eventually(async () =>
    expect((await ada.get('/stats/letters?kind=hangman')).body.items).not.toEqual([]),
  );
  await pupil.glean();
  expect(['trombone', list.id].flatMap(pupil.sourcesOf)).toEqual([]);
});

test.each(['reverse-hangman', 'hangman'])('a party of %s', async (kind) => {
  const people = await guests(url, 'Host', 'Ada', 'Ben', 'Cy', 'Dee');
  const [host] = people;
  const party = { source: 'players', count: 2, wordSeconds: 300 };
  const room = await gather(people, { kind, settings: {}, party, visibility: 'public' });
  const { challengeCode: code } = (await host.post(`/rooms/${room.code}/start`).expect(200)).body;
  const pace = async () => (await host.get(`/challenges/${code}`)).body.party;
  if ((await pace()).wordmaster.id === host.id) {
    await host.post(`/challenges/${code}/words`, { word: 'planet' }).expect(200);
    await host.post(`/challenges/${code}/next`, {}).expect(200);
  }
  const { wordmaster } = await pace();
  const giver = people.find(({ id }) => id === wordmaster.id);
  const [, loser, finisher] = people.filter((one) => one !== giver);

  const playerIds = [finisher.id, giver.id];
  const known = { kind, code, roomCode: room.code, gameIds: [], playerIds };
  const callers = [host, loser, visitor(url)];
  const gleaners = await Promise.all(callers.map((one) => startGleaner(one, known)));
  await giver.post(`/challenges/${code}/words`, { word: 'jukebox' }).expect(200);
  const boards = await Promise.all([host, loser, finisher].map((one) => boardOf(one, code)));
  known.gameIds.push(...boards.map(({ id }) => id));

  const [losing, winning] = kind === 'hangman' ? ['acdfghilmnp', 'jukebox'] : ['jukebox', ''];
  async function playOut(player, board, letters) {
    let latest = board;
    for (const move of lettersOf(letters))
      if (latest.status === 'playing') latest = await player.play(board, move);
    return player.finish(latest);
  }
  await playOut(loser, boards[1], losing);
  await playOut(finisher, boards[2], winning);

  for (const [index, gleaner] of gleaners.entries()) {
    const spared = index === 0 ? hostsRights : [];
    await gleaner.glean({ ownGameId: boards[index]?.id, spared });
  }
  expect(await pace()).toMatchObject({ phase: 'guessing', finished: 2 });
  expect(gleaners.map((one) => one.sourcesOf('jukebox'))).toEqual([[], [], []]);
  await expectNoLetters(kind);

  await host.post(`/challenges/${code}/reveal`, {}).expect(200);
  await eventually(() => {
    for (const gleaner of gleaners.slice(0, 2))
      expect(gleaner.sourcesOf('jukebox')).toContain('socket');
  });
  expect(server.log).not.toMatch(new RegExp(`jukebox|${code}`));
});
