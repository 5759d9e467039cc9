// Every answer of the overview, the accounts and the log of the admin page.

export async function log(visit) {
  const head = await visit.admin();
  for (const who of [head, await visit.guest()]) await who.get('/accounts/me');
  for (const query of ['', '?limit=0']) await head.get(`/admin/log${query}`);
}
