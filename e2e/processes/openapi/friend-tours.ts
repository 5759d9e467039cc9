// Every answer of the routes of friends and blocks.
import { limits } from '@reverse-hangman/shared/limits';

export async function friends(visit) {
  const [ada, ben] = [await visit.account('Friend Ada'), await visit.account('Friend Ben')];
  const cat = await visit.guest();
  await ada.get('/players?name=friend');
  for (const id of [ben.id, cat.id, 'nobody']) await ada.send('put', `/friends/${id}`);
  await ben.send('put', `/friends/${ada.id}`);
  await ada.get('/friends');
  await ada.get('/friends?limit=0');
  await ada.get(`/friends/${ben.id}`);
  await ada.send('delete', `/friends/${ben.id}`);

  await cat.send('put', '/blocks/nobody');
  for (let nth = 0; nth <= limits.blocks; nth++)
    await cat.send('put', `/blocks/${(await visit.guest()).id}`);
  await cat.get('/blocks');
  await cat.send('delete', `/blocks/${ada.id}`);
}
