// Every answer of the routes of personal tokens, settings and lexicons.

export async function personalTokens(visit) {
  const ada = await visit.account('Token Maker');
  const { id } = (await ada.post('/tokens', { name: 'Statistics', scope: 'read' })).body;
  for (const query of ['', '?limit=0']) await ada.get(`/tokens${query}`);
  await ada.send('patch', '/accounts/me/settings', {
    theme: null,
    dictionary: { id: 'de', language: 'de' },
  });
  for (const who of [ada, await visit.guest()]) await who.get('/accounts/me/settings');
  await ada.get('/accounts/me/data');
  for (let nth = 0; nth < 2; nth++) await ada.send('delete', `/tokens/${id}`);
}

export async function lexicons(visit) {
  const ada = await visit.guest();
  const { headers } = await ada.get('/dictionaries/mt/words');
  await ada.get('/dictionaries/mt/words').set('If-None-Match', headers.etag);
}
