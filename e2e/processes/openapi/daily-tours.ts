// The answers of the daily's routes about languages, past days and friends.
export async function pastDays(visit) {
  const ada = await visit.guest();
  const path = '/daily/reverse-hangman';
  const { last } = (await ada.get(`${path}/archive`)).body;
  const { body: game } = await ada.post(`${path}?date=${last}`);
  await ada.get(`${path}/archive`);
  await ada.finish(game);
  await ada.post(`${path}?date=${last}`);
  await ada.get(`${path}/archive`);
  await ada.get(`${path}/friends?date=${last}`);

  for (const query of ['date=2999-01-01', 'dictionary=en-medical']) {
    await ada.post(`${path}?${query}`);
    await ada.get(`${path}/friends?${query}`);
  }
  for (const list of ['/daily', `${path}/archive`]) await ada.get(`${list}?dictionary=en-medical`);
}
