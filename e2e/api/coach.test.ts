import { analysisSchema, hintSchema } from '@reverse-hangman/shared/contracts/analysis';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest, plainMove, visitor, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, begin, guests } from '../testing/sockets';

const server = await serveHere();
const refusal = async (client, path) => (await client.get(path)).body.code;

test('following the hints finishes a round that the review then finds faultless', async () => {
  const ada = await guest(server.url);
  let game = await ada.start({ opponent: 'computer', level: 'easy' });
  const hint = `/games/${game.id}/hint`;
  expect(await refusal(ada, hint)).toBe('wrong-phase');

  game = await ada.play(game, word('planet'));
  while (game.view.round === 1) game = await ada.play(game, plainMove(game));
  while (game.view.offer || game.view.phase === 'guessing') {
    expect(await refusal(ada, `/games/${game.id}/analysis`)).toBe('wrong-phase');
    game = await ada.play(game, hintSchema.parse((await ada.get(hint).expect(200)).body).move);
  }
  await ada.finish(game);

  const { body } = await visitor(server.url).get(`/games/${game.id}/analysis`).expect(200);
  expect(analysisSchema.parse(body)).toEqual(body);
  expect(body.accuracy[0]).toBe(100);
  expect(body.accuracy[1]).toBeLessThan(100);
  expect(await refusal(ada, hint)).toBe('wrong-phase');
});

test('there are no hints against a person: ranked, in a room or on one device', async () => {
  const rivals = await Promise.all(['Ada', 'Ben'].map((name) => account(server.url, name)));
  for (const player of rivals) await player.post('/queue', { kind: 'reverse-hangman' }).expect(200);
  const ranked = await eventually(async () =>
    rivals[0].game((await rivals[0].get('/queue')).body.gameId),
  );
  const friends = await guests(server.url, 'Cy', 'Di');
  const { game: inRoom } = await begin(friends);
  const local = await friends[0].start();

  for (const [game, players] of [
    [ranked, rivals],
    [inRoom, friends],
    [local, friends],
  ]) {
    const [wordmaster, guesser] = game.seats.map((team) =>
      players.find(({ id }) => id === team.players[0].id),
    );
    await wordmaster.play(game, word('clock'));
    expect(await refusal(guesser, `/games/${game.id}/hint`)).toBe('forbidden');
  }
  const against = await friends[0].start({ opponent: 'computer' });
  expect(await refusal(friends[1], `/games/${against.id}/hint`)).toBe('forbidden');
});
