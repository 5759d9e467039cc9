// Between them, these get every answer that the document promises. `visit` says who comes along.
import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { ponder, reaches, solving } from '../../testing/hashi';
import { beginParty } from '../../testing/parties';
import { guesses, plainMove, word } from '../../testing/players';
import { begin, gather } from '../../testing/sockets';

const resign = { type: 'resign' };
const kind = 'reverse-hangman';

export async function games(visit) {
  const [ada, ben] = [await visit.guest(), await visit.guest()];
  await ada.send('patch', '/guests/me', { name: 'Ada' });
  await ada.get('/dictionaries');
  for (const text of ['clock', 'rizzler', '42']) await ada.post('/words/check', { word: text });
  await ada.post('/words/check', { word: 'clock', dictionary: 'none' });

  const game = await ada.start({ opponent: 'computer', level: 'easy' });
  const path = `/games/${game.id}`;
  for (const text of ['aaa', 'dermatoglyphics', 'cl0ck']) await ada.attempt(game, word(text));
  await ada.attempt(game, { type: 'bank' });
  await ada.attempt(game, { ...word('clock'), turn: 'past' });
  await ada.send('put', `${path}/suggestions`, { letters: [], turn: 'past' });
  await ada.get(`${path}/hint`);
  await ada.post(`${path}/moves?steps=true`, word('clock'));
  for (let now; (now = await ada.game(game.id)).view.phase === 'tiebreak';)
    await ada.play(game, plainMove(now));
  await ada.get('/games');
  await ada.post('/live/polls', { watch: [{ gameId: game.id }, { gameId: 'nothing' }] });
  for (const player of [ada, ben]) {
    await player.get(`${path}/hint`);
    await player.get(`${path}/analysis`);
    await player.send('put', `${path}/suggestions`, { letters: ['q'] });
    await player.post(`${path}/reactions`, { reaction: 'wow' });
  }
  await ben.attempt(game, resign);
  await ada.finish(await ada.game(game.id));
  await ben.get(`${path}/analysis`);

  for (const tiebreaker of ['rock-paper-scissors', 'odds-and-evens']) {
    const local = await ada.start({ settings: { rounds: 2, tiebreaker } });
    await ada.play(local, word('clock'), guesses('z'));
    await ada.attempt(local, guesses('z')[0]);
    await ada.finish(await ada.play(local, guesses('clabdefghijmnpqrst'), { type: 'bank' }));
  }
  for (const [other, move] of [
    ['rock-paper-scissors', { type: 'throw', hand: 'rock' }],
    ['odds-and-evens', { type: 'show', fingers: 2 }],
  ]) {
    const showdown = await ada.start({ kind: other, settings: {} });
    await ada.play(showdown, { ...move, seat: 0 }, resign);
    await eventually(() => ada.get(`/history/${showdown.id}`).expect(200));
  }
  await ada.get(`/history/${game.id}`);
  await ada.get('/history');
}

export async function hashi(visit) {
  const [ada, ben] = [await visit.guest(), await visit.guest()];
  const { game: race } = await begin([ada, ben], { kind: 'hashi', settings: { width: 5 } });
  await ada.post('/hashi/boards', { width: 5, height: 6, difficulty: 'easy' });

  const alone = await ada.start({ kind: 'hashi', opponent: 'none', settings: { width: 5 } });
  await ada.attempt(alone, { type: 'bridge', from: [0, 0], to: [1, 1], count: 1 });
  await ada.play(alone, { type: 'hint' }, { type: 'restart' }, solving(alone.view.boardId));

  const { view } = await reaches(ada, race, { view: { phase: 'playing' } });
  await ada.attempt(race, { type: 'hint' });
  const cat = await visit.guest();
  const inPlay = { kind: 'hashi', settings: { boardId: view.boardId } };
  await cat.post('/games', { ...inPlay, opponent: 'none' });
  await cat.post('/rooms', inPlay);
  const { code } = await gather([cat], { kind: 'hashi', settings: {} });
  await cat.send('patch', `/rooms/${code}`, { settings: inPlay.settings });
  await ponder(view);
  await ada.play(race, solving(view.boardId));
  await ben.play(race, resign);
  for (const { id } of [alone, race]) await eventually(() => ada.get(`/history/${id}`).expect(200));
  expect((await ada.get('/stats/times')).body.items).toHaveLength(1);
  await ada.get('/stats/times').set('If-None-Match', (await ada.get('/stats/times')).headers.etag);
  await ada.get(`/stats/times?player=${ben.id}`);

  const unsolvable = { kind: 'hashi', settings: { boardId: '3x1m2:1a2' } };
  await ada.post('/games', { ...unsolvable, opponent: 'none' });
  await ada.post('/rooms', unsolvable);
  await cat.send('patch', `/rooms/${code}`, { settings: unsolvable.settings }).expect(422);
}

export async function lists(visit) {
  const [ada, ben] = [await visit.guest(), await visit.guest()];
  const file = 'Word;Meaning\nplanet;a world\ncomet;an icy body\nr2d2;a robot';
  for (const path of ['/dictionaries/preview', '/dictionaries']) {
    for (const body of [file, '', 'x'.repeat(limits.uploadBytes + 1)]) await ada.post(path, body);
  }
  const [{ id }] = (await ada.get('/dictionaries?mine=true')).body.items;
  for (const path of [id, `${id}/words`, `${id}/entries`]) await ben.get(`/dictionaries/${path}`);
  for (const player of [ben, ada])
    await player.send('patch', `/dictionaries/${id}/entries`, { put: [{ text: 'the moon' }] });
  for (const player of [ben, ada]) await player.send('delete', `/dictionaries/${id}`);
  for (let nth = 0; nth <= limits.uploadsPerPlayer; nth++)
    await ada.post(`/dictionaries?name=${nth}`, file);
}

export async function daily(visit) {
  const [ada, ben] = [await visit.guest(), await visit.guest()];
  const { body: game } = await ada.post(`/daily/${kind}`).expect(201);
  await ada.post(`/daily/${kind}`);
  await ada.finish(game);
  await eventually(() => ada.get(`/history/${game.id}`).expect(200));
  for (const player of [ada, ben]) {
    await player.get('/daily');
    await player.get(`/games/${game.id}`);
    await player.get(`/games/${game.id}/analysis`);
    await player.get(`/history/${game.id}`);
  }
}

export async function rooms(visit) {
  const [ada, ben, cat] = [await visit.guest(), await visit.guest(), await visit.guest()];
  const path = `/rooms/${(await gather([ada, ben], { visibility: 'public' })).code}`;
  const locked = `/rooms/${(await gather([cat, ben], { password: 'sesame' })).code}`;
  const seat = (by, player, to) => by.send('patch', `${path}/players/${player.id}`, { seat: to });
  const remove = (by, player) => by.send('delete', `${path}/players/${player.id}`);

  await ada.get('/rooms');
  await ada.post(`${locked}/players`);
  await ada.send('patch', path, { computers: [null, 'hard'] });
  await ada.post(`${path}/rematch`);
  await cat.post(`${path}/rematch`);
  await ben.send('patch', path, {});
  await ben.post(`${path}/start`);
  await seat(ben, ada, 1);
  await remove(ben, ada);
  await seat(ben, ben, null);
  await ada.send('patch', path, { computers: [null, 'hard'] });
  await seat(ben, ben, 1);
  await ada.send('patch', path, { computers: [null, null] });
  await seat(ben, ben, 1);

  const game = { id: (await ada.post(`${path}/start`)).body.gameId };
  await ada.post(`${path}/start`);
  await ada.send('patch', path, {});
  await seat(ben, ben, 0);
  await remove(ben, ben);
  await ben.attempt(game, word('clock'));
  await ada.post('/rooms', { kind });
  await ada.post(`${locked}/players`);
  await cat.post(`${locked}/start`);
  await ada.play(game, resign);
  await eventually(async () => expect((await ada.get(path)).body.status).toBe('lobby'));

  await ada.post(`${path}/rematch`);
  await ben.send('delete', `/notices/${(await ben.get('/notices')).body.items[0].id}`);
  await cat.post(`${locked}/start`);
  await ben.post(`${path}/rematch`);
  await remove(ada, ben);

  await ada.send('patch', path, { kind: 'ghost' }).expect(200);
  await ada.send('patch', path, { kind }).expect(200);
  await ada.send('patch', path, { computers: [null, 'easy'] });
  const slow = { id: (await ada.post(`${path}/start`)).body.gameId };
  await ada.play(slow, word('clock'));
  await ada.get(`/games/${slow.id}/hint`);
  await ada.play(slow, resign);

  const crowd = await Promise.all(
    Array.from({ length: limits.playersInRoom }, () => visit.guest()),
  );
  await ada.post(`/rooms/${(await gather(crowd)).code}/players`);
}

export async function ranked(visit) {
  const [ada, ben] = [await visit.account('Ada'), await visit.account('Ben')];
  await ada.post('/queue', { kind });
  await ada.send('delete', '/queue');
  for (const player of [ada, ben]) await player.post('/queue', { kind });
  const game = await eventually(async () => {
    const { body } = await ada.get('/queue');
    expect(body.status).toBe('matched');
    return ada.game(body.gameId);
  });
  await ada.post('/queue', { kind });
  const [first, second] = game.yourSeats[0] === 0 ? [ada, ben] : [ben, ada];
  await first.attempt(game, word('rizzler'));
  await first.play(game, word('clock'));
  await second.play(game, guesses('z'), resign);

  await eventually(() => ada.get(`/history/${game.id}`).expect(200));
  await ada.get(`/players/${ben.id}`);
  await ada.get(`/players/${ben.id}/ratings/${kind}`);
  for (const { id } of [ada, ben]) await ada.get(`/players/${id}/ratings/solo`);
  await ada.get(`/leaderboards/${kind}`);
  await ada.get('/accounts/me/data');
}

export async function accounts(visit) {
  const [cat, guest] = [await visit.account('Cat'), await visit.guest()];
  const [password, wrong] = ['long enough', 'not the one'];
  await guest.post('/accounts', { name: 'Cat', password });
  await (await visit.guest()).post('/accounts', { name: 'Dot', password });
  await cat.send('patch', '/guests/me', { name: 'Kit' });
  await guest.post('/queue', { kind });
  await guest.get('/accounts/me/data');
  for (const player of [guest, cat]) await player.send('delete', '/sessions/current');
  await guest.post('/sessions', { name: 'Cat', password: wrong });
  cat.token = (await guest.post('/sessions', { name: 'Cat', password })).body.token;

  await guest.send('put', '/cookies');
  for (const path of ['/me', '/cookies']) await guest.get(path);
  for (const { token } of [cat, await visit.guest()])
    await cat.post('/accounts/me/guests', { token });

  await cat.send('put', '/accounts/me/password', { currentPassword: wrong, password });
  cat.token = (
    await cat.send('put', '/accounts/me/password', { currentPassword: password, password })
  ).body.token;
  await cat.send('delete', '/accounts/me', { password: wrong });
  await cat.send('delete', '/accounts/me', { password });
  await visit.ban('Dot');
  await guest.post('/sessions', { name: 'Dot', password });
}

export async function statistics(visit) {
  const [ada, ben] = [await visit.guest(), await visit.guest()];
  const { game } = await begin([ada, ben], { visibility: 'public' });
  await ada.play(game, word('clock'));
  await ben.play(game, guesses('clo'), resign);
  await eventually(() => ada.get(`/history/${game.id}`).expect(200));

  const lists = ['words', 'first-letters', 'letters', 'outcomes', 'summary'].map(
    (name) => `/stats/${name}?limit=1`,
  );
  for (const path of lists) expect((await ada.get(path)).body.items).toHaveLength(1);
  await ada.get(`/stats/words?player=${ben.id}`);
  for (const query of ['format=csv', 'rows=games', 'rows=rounds'])
    await ada.get(`/history/export?${query}`);
  for (const format of ['csv', 'ndjson']) await ada.get(`/stats/rounds?format=${format}`);

  const others = ['/history', `/history/${game.id}`, `/stats/record?player=${ada.id}`];
  for (const path of [...lists, ...others, '/openapi.json']) {
    await ada.get(path).set('If-None-Match', (await ada.get(path)).headers.etag);
  }
}

export async function parties(visit) {
  const [ada, ben] = [await visit.guest(), await visit.guest()];
  const { path, room } = await beginParty([ada, ben], { kind, party: { source: 'players' } });
  await ben.post(`${path}/words`, { word: 'clock' });
  await ada.post(`${path}/reveal`);
  await ada.post(`${room}/shuffle`);
  for (const text of ['aaa', 'dermatoglyphics', 'cl0ck', 'rizzler', 'clock'])
    await ada.post(`${path}/words`, { word: text });
  for (const order of ['reveal', 'next', 'end', 'next'])
    for (const player of [ben, ada]) await player.post(`${path}/${order}`);
  await ben.get(`${path}/screen`);
  await ada.post(`/challenges/${(await ada.post('/challenges', { kind })).body.code}/end`);

  await ada.send('patch', room, { party: null }).expect(200);
  for (const player of [ben, ada]) await player.post(`${room}/shuffle`);
}
