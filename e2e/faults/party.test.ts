// A party on two replicas, with Redis and MySQL. In each word, a replica is killed as boards end.
import { randomUUID } from 'node:crypto';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { startGleaner } from '../testing/gleaner';
import { visitor } from '../testing/players';
import { gather, guests, watch } from '../testing/sockets';
import { startApart } from './hosting/apart';
import { lives } from './hosting/programs';

const kind = 'hangman';
const secrets = ['jukebox', 'gazebo', 'trombone'];
const startingLives = 8;
/** They are in none of the words. */
const misses = 'cdfhilpq';

let replicas, history, words;
beforeAll(async () => {
  ({ replicas, history, words } = await startApart());
});

let calls = 0;

/** As a client does: what gets no answer is sent again under its key, and may reach the other replica. */
async function call({ token }, method, path, body) {
  const key = randomUUID();
  const answer = await eventually(() =>
    visitor(replicas[calls++ % 2].url, token)
      .send(method, path, body)
      .set('Idempotency-Key', key),
  );
  expect([path, answer.body.detail]).toEqual([path, undefined]);
  return answer.body;
}

const urlsWith = (replica) => (path) => {
  if (/^\/(words|dictionaries)\b/.test(path)) return words.url;
  const isHistory = /^\/(history|stats|accounts|sessions|players|leaderboards)\b/.test(path);
  return isHistory ? history.url : replica.url;
};

test('no result is lost or counted twice, and no word gets out', async () => {
  const [host, ...players] = await guests(replicas[0].url, 'Host', ...'ABCDEFGH');
  const [idler, loser, ...solvers] = players;
  const upload = visitor(words.url, host.token).post(
    '/dictionaries?language=en',
    secrets.join('\n'),
  );
  const list = (await upload.expect(201)).body;
  const room = await gather([host, ...players], {
    kind,
    settings: { dictionary: list.id, lives: startingLives },
    party: { source: 'dictionary', count: secrets.length, wordSeconds: 300 },
  });
  await call(host, 'patch', `/rooms/${room.code}/players/${host.id}`, { seat: null });
  const { challengeCode: code } = await call(host, 'post', `/rooms/${room.code}/start`);
  const challenge = `/challenges/${code}`;
  const boardIds = new Map(players.map(({ id }) => [id, []]));

  for (const number of [1, 2, 3]) {
    const [victim, survivor] = number % 2 ? replicas : replicas.toReversed();
    // The word stays open for the idler, and waits for the host, as long as they are here.
    for (const { token } of [host, idler])
      await watch({ url: survivor.url, token }, { roomCode: room.code });
    const boards = await Promise.all(players.map((one) => call(one, 'post', `${challenge}/games`)));
    players.forEach(({ id }, index) => boardIds.get(id).push(boards[index].id));
    const secret = secrets.find(({ length }) => length === boards[0].view.pattern.length);
    const known = {
      kind,
      code,
      roomCode: room.code,
      gameIds: boards.slice(0, 3).map(({ id }) => id),
      playerIds: [loser.id, solvers[0].id],
    };
    const gleaner = await startGleaner(loser, known, urlsWith(survivor));

    // The nth solver misses n times, so their boards end one after another, round the kill.
    let killed;
    async function play(player, letters) {
      const id = boardIds.get(player.id).at(-1);
      for (const letter of new Set(letters))
        await call(player, 'post', `/games/${id}/moves`, { type: 'guess', letter });
      killed ??= victim.kill();
    }
    await Promise.all([
      play(loser, misses),
      ...solvers.map((solver, nth) => play(solver, misses.slice(0, nth) + secret)),
    ]);
    await killed;
    await gleaner.glean();
    expect([secret, list.id].flatMap(gleaner.sourcesOf)).toEqual([]);
    await victim.start();

    // The other replica dies as the word is being revealed.
    await Promise.all([
      call(host, 'post', `${challenge}/reveal`, { after: number }),
      number === 2 && survivor.kill().then(survivor.start),
    ]);
    const shown = await call(idler, 'get', challenge);
    expect(shown.words.at(-1)).toMatchObject({ number, word: secret });
    if (number === 1) await eventually(() => expect(gleaner.sourcesOf(secret)).toContain('socket'));
    await call(host, 'post', `${challenge}/next`, { after: number });
  }

  const pointsOf = (player) =>
    solvers.includes(player) ? startingLives - solvers.indexOf(player) : 0;
  await eventually(async () => {
    const { items } = await call(host, 'get', `${challenge}/results`);
    expect(items).toHaveLength(players.length);
    for (const player of players) {
      expect(items.find((row) => row.player.id === player.id)).toMatchObject({
        points: 3 * pointsOf(player),
        words: boardIds.get(player.id).map((gameId) => ({ gameId, points: pointsOf(player) })),
      });
    }
    const { evening } = await call(host, 'get', `/rooms/${room.code}`);
    expect(evening).toContainEqual({ playerId: solvers[0].id, games: 1, wins: 1 });
  });

  await eventually(async () => {
    for (const { id, token } of players) {
      const { items } = (await visitor(history.url, token).get(`/history?player=${id}`)).body;
      expect(items.map((game) => game.id).sort()).toEqual(boardIds.get(id).toSorted());
    }
    const days = (await visitor(history.url).get(`/stats/summary?kind=${kind}`)).body.items;
    expect(days).toMatchObject([{ games: 3 * players.length, players: players.length }]);
  });
  const logs = lives.map(({ handle }) => handle.stderr).join('');
  expect(logs).not.toMatch(new RegExp([...secrets, code].join('|')));
});
