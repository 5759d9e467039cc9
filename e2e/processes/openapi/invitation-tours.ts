// Every answer of the routes of invitations.
import { limits } from '@reverse-hangman/shared/limits';

export async function invitations(visit) {
  const [ada, ben, cat] = [await visit.guest(), await visit.guest(), await visit.guest()];
  const offer = (terms) => ada.post('/invitations', { kind: 'reverse-hangman', days: 1, ...terms });
  const pathOf = async (terms) => `/invitations/${(await offer(terms)).body.id}`;

  for (const word of ['qqxzzyv', 'aaa', 'dermatoglyphics', 'cl0ck']) await offer({ word });
  const daily = (await ada.post('/daily/hashi')).body;
  for (const boardId of ['3x1m2:1a2', daily.view.boardId])
    await offer({ kind: 'hashi', days: null, settings: { boardId } });
  await offer({ to: 'nobody' });
  await offer({ rated: true });

  const [taken, dropped] = [await pathOf({ to: ben.id }), await pathOf()];
  await ben.get('/invitations');
  await ben.get(taken);
  for (const who of [cat, ben, ben]) await who.post(`${taken}/accept`);
  for (const who of [cat, ada]) await who.send('delete', taken);

  for (let nth = 1; nth < limits.slowGames; nth++) await ben.post(`${await pathOf()}/accept`);
  await offer();
  await cat.post(`${dropped}/accept`);
  await ada.send('delete', dropped);
}
