// Every answer of the routes of challenges that are played at one's own pace.
import { guesses } from '../../testing/players';
import { gather } from '../../testing/sockets';

export async function challenges(visit) {
  const [maker, ada, ben] = [await visit.guest(), await visit.guest(), await visit.guest()];
  const make = (who, request) => who.post('/challenges', { kind: 'reverse-hangman', ...request });
  for (const word of ['qqxzzyv', 'aaa', 'dermatoglyphics', 'cl0ck'])
    await make(maker, { words: [{ word }] });

  const daily = (await ada.post('/daily/hashi')).body;
  for (const boardId of ['3x1m2:1a2', daily.view.boardId])
    await make(maker, { kind: 'hashi', settings: { boardId } });

  const words = [{ word: 'clock', clue: 'It ticks' }];
  const { code } = (await make(maker, { kind: 'hangman', words })).body;
  const path = `/challenges/${code}`;
  for (const source of [code, 'nothing']) await make(ada, { from: { code: source, words: [1] } });

  await ada.post(`${path}/games`);
  await ada.play((await ada.post(`${path}/games`)).body, guesses('clok'));
  await ada.post(`${path}/games`);
  await ben.post(`${path}/games`);

  for (const who of [ada, maker]) {
    for (const below of ['', '/results', '/results?format=csv', '/hardest', '/preview'])
      await who.get(path + below);
    await who.get('/challenges');
    await who.send('delete', `${path}/players/${ben.id}`);
    await who.send('patch', path, { status: 'closed' });
  }
  await ben.post(`${path}/games`);
  for (const who of [ada, maker]) await who.send('delete', path);

  const terms = { kind: 'hangman', settings: {}, party: { source: 'dictionary' } };
  const room = await gather([maker, ada], terms);
  const party = `/challenges/${(await maker.post(`/rooms/${room.code}/start`)).body.challengeCode}`;
  await maker.send('patch', party, { status: 'closed' });
  for (const below of ['', `/players/${ada.id}`]) await maker.send('delete', party + below);
}
