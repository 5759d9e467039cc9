// Every answer of the admin's routes for things, guests' names and words.

export async function things(visit) {
  const [head, guest] = [await visit.admin(), await visit.guest()];
  const terms = { kind: 'reverse-hangman', visibility: 'public' };
  const { code } = (await guest.post('/rooms', terms)).body;
  const list = (await guest.post('/dictionaries?name=Tools&language=en', 'anvil')).body;
  for (const query of ['', '?type=list']) await head.get(`/admin/things${query}`);
  for (const text of [code, list.id, 'nothing', ''])
    await head.post('/admin/things/find', { text });
  for (const type of ['room', 'house']) await head.post('/admin/things/close', { type, id: code });
  await guest.get('/notices');
  for (const id of [guest.id, head.id, '!']) await head.send('delete', `/admin/guests/${id}/name`);
}

export async function words(visit) {
  const head = await visit.admin();
  const rule = (fields) =>
    head.post('/admin/words', { dictionary: 'en', word: 'zzyzzq', ruling: 'block', ...fields });
  const { id } = (await rule()).body;
  for (const fields of [{ word: '42' }, { dictionary: 'none' }, { ruling: 'burn' }])
    await rule(fields);
  for (const query of ['', '?limit=0']) await head.get(`/admin/words${query}`);
  for (const one of [id, 'none']) await head.send('delete', `/admin/words/${one}`);
}
