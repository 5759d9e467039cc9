// Every answer about reports.
export async function reports(visit) {
  const [head, ada] = [await visit.admin(), await visit.guest()];
  for (const word of ['zzyzx', 'clock', 'r2d2'])
    await ada.post('/reports', { about: 'word', dictionary: 'en', word });
  await ada.post('/reports', { about: 'name', playerId: 'nobody' });

  const [{ id }] = (await head.get('/admin/reports')).body.items;
  for (const who of [head, ada]) {
    await who.get('/admin/reports?limit=0');
    for (const [which, remedy] of [
      [id, 'ban'],
      [id, 'dismiss'],
      [0, 'dismiss'],
    ])
      await who.post(`/admin/reports/${which}/settlement`, { remedy });
  }
}
