// Every answer of the overview, the accounts and the log of the admin page.

export async function log(visit) {
  const head = await visit.admin();
  for (const who of [head, await visit.guest()]) await who.get('/accounts/me');
  for (const query of ['', '?limit=0']) await head.get(`/admin/log${query}`);
}

export async function overview(visit) {
  const head = await visit.admin();
  for (const part of ['', '/games', '/words', '/backups'])
    await head.get(`/admin/overview${part}`).expect(200);
}

export async function accounts(visit) {
  const head = await visit.admin();
  const { id } = await visit.account('Administered');
  for (const query of ['?name=admin', '?only=nobody']) await head.get(`/admin/accounts${query}`);
  for (const one of [id, 'nobody']) {
    const path = `/admin/accounts/${one}`;
    await head.get(path);
    for (const method of ['put', 'delete']) await head.send(method, `${path}/ban`);
    for (const name of ['Renamed', 'Head', '']) await head.send('put', `${path}/name`, { name });
    await head.post(`${path}/password`);
    await head.send('put', `${path}/bot`);
  }
}
