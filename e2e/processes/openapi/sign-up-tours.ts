// Every answer of the invitations to sign up, on a site that is open.

export async function signUpInvitations(visit) {
  const head = await visit.admin();
  const { body } = await head.post('/admin/sign-up-invitations', { note: 'Ada' });
  await head.post('/accounts/admission', { invitation: body.code });
  for (const query of ['', '?limit=0']) await head.get(`/admin/sign-up-invitations${query}`);
  await head.post('/admin/sign-up-invitations', { uses: 0 });
  await head.post('/admin/sign-up-invitations', { note: 'x'.repeat(20_000) });
  await head.post('/accounts/admission', { invitation: 7 });
  for (const id of [body.id, 'nothing', 'no!'])
    await head.send('delete', `/admin/sign-up-invitations/${id}`);
}
