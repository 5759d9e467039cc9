// Every answer of the routes of read marks and of Web Push.
export async function push(visit) {
  const ada = await visit.guest();
  await ada.post('/notices/read', {});
  const { subscription } = visit.pushService.browser((await ada.get('/push/key')).body.publicKey);
  await ada.post('/push/subscriptions', { ...subscription, endpoint: 'nowhere' });
  const { id } = (await ada.post('/push/subscriptions', subscription)).body;
  await ada.send('delete', `/push/subscriptions/${id}`);
}
