// The answer of the route of a player's progress, with a reviewed game in it.
import { eventually } from '@reverse-hangman/shared/node/testing/kit';

export async function progress(visit) {
  const ada = await visit.account('Pupil of the Coach');
  await ada.finish(await ada.start({ opponent: 'computer', level: 'easy' }));
  await eventually(async () =>
    expect((await ada.get(`/coach/progress?player=${ada.id}`)).body.games).toHaveLength(1),
  );
  await ada.get('/accounts/me/data');
}
