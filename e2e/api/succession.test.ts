import { unpack } from '@reverse-hangman/shared/node/packing';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { embeddedEntries } from '../../game-service/src/store/embedded/entries';
import { listed } from '../../game-service/src/store/testing/upkeep-contract';
import { ada, ben, cy, engineForTests } from '../testing/engine';
import { guesses, visitor, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, begin, watch } from '../testing/sockets';

const site = await engineForTests();
const dan = { id: 'id-of-dan', name: 'Dan', guest: false };

/** Ben has guessed under a key, marked a letter, and been picked as champion. */
async function leaveTraces() {
  await site.sitDown('reverse-hangman', [[ada], [ben, cy]]);
  await site.play(ada, word('clock'));
  await site.engine.move(site.id, ben, guesses('a')[0], { key: 'k' });
  await site.play(cy, guesses('bdefghijmnpqrstclo'), { type: 'champion', playerId: ben.id });
  for (const [player, hand] of [
    [ada, 'rock'],
    [ben, 'paper'],
  ])
    await site.play(player, { type: 'tiebreak', move: { type: 'throw', hand } });
  await site.play(ben, word('clock'));
  await site.play(ada, guesses('clo'), word('clock'));
  await site.engine.suggest(site.id, ben, ['z']);
}

test.each([
  ['goes on', []],
  ['is over', [{ type: 'resign' }]],
])('nothing of a deleted account is stored with a game that %s', async (_how, last) => {
  await leaveTraces();
  await site.play(ada, last);
  await site.engine.onChange({ playerId: ben.id, becomes: null });

  const entries = await listed(embeddedEntries(site.file));
  const replays = entries.flatMap(({ record }) =>
    record ? unpack(Buffer.from(record.replay, 'base64')) : [],
  );
  expect(replays).toHaveLength(last.length);
  expect(JSON.stringify([entries, replays])).not.toMatch(/id-of-ben|"Ben"/);
  const { seats, view } = await site.game(cy);
  expect(seats[1].players).toMatchObject([{ name: 'Anonymous', guest: true }, cy]);
  expect(view.rounds[0].tiebreak.champions[1]).toBe(seats[1].players[0].id);
});

test("an account goes on with a guest's game, however often that is told", async () => {
  await leaveTraces();
  const { version } = await site.game();
  for (const change of Array(2).fill({ playerId: ben.id, becomes: dan }))
    await site.engine.onChange(change);

  expect((await site.engine.listOpen(dan, { limit: 9 })).items).toMatchObject([
    { yourSeats: [1], suggestions: [{ playerId: dan.id, letter: 'z' }] },
  ]);
  expect((await site.engine.move(site.id, dan, guesses('a')[0], { key: 'k' })).version).toBe(
    version,
  );
  await site.play(dan, guesses('z'));
  await expect(site.play(ben, guesses('q'))).rejects.toMatchObject({ code: 'forbidden' });
});

test('an account takes over no seat against itself, and a new name is taken up once', async () => {
  await site.sitDown('ghost', [[ada], [ben]]);
  const renamed = { ...ada, name: 'Adele' };
  await site.engine.onChange({ playerId: ben.id, becomes: ada });
  for (const change of Array(2).fill({ playerId: ada.id, becomes: renamed }))
    await site.engine.onChange(change);
  expect(await site.store.games.load(site.id)).toMatchObject({
    revision: 1,
    seats: [{ players: [renamed] }, { players: [ben] }],
  });
});

test('a spectator who is watching sees the name go when the account is deleted', async () => {
  const { url } = await serveHere();
  const [eve, fay] = [await account(url, 'Eve'), await account(url, 'Fay')];
  const { game } = await begin([eve, fay]);
  await eve.play(game, { type: 'resign' });
  const line = await watch(visitor(url), { gameId: game.id });
  await eve.send('delete', '/accounts/me', { password: 'long enough' }).expect(204);

  await eventually(async () => {
    const shown = JSON.stringify([line.all('game').at(-1), await fay.game(game.id)]);
    expect(shown).not.toMatch(new RegExp(`${eve.id}|"Eve"`));
  });
});
