// Every answer of the routes of puzzles.
import { answerOne, anyAnswer } from '../../testing/puzzles';

const kind = 'reverse-hangman';

export async function stream(visit) {
  const ada = await visit.guest();
  const next = async () => (await ada.post('/puzzles/next', { kind }).expect(200)).body;
  await ada.post('/puzzles/next', { kind, dictionary: 'en-medical' });
  await answerOne(ada, { kind: 'ghost' });
  do await answerOne(ada);
  while ((await next()).view.phase !== 'guessing');

  const { id, view } = await next();
  const guesses = ['7', view.guessed[0]].map((letter) => ({ type: 'guess', letter }));
  for (const move of [...guesses, { type: 'bank' }]) await ada.post(`/puzzles/${id}/answer`, move);
  await ada.get(`/puzzles/solvers/${ada.id}`);
  await ada.get('/puzzles/mistakes');
}

export async function rush(visit) {
  const ada = await visit.guest();
  const answer = (puzzle) => ada.post(`/puzzles/${puzzle.id}/answer`, anyAnswer(puzzle));
  await ada.get('/puzzles/rush');
  await ada.send('delete', '/puzzles/rush');
  await ada.post('/puzzles/rush', { kind, dictionary: 'en-medical' });
  const { body: begun } = await ada.post('/puzzles/rush', { kind });
  const { body: verdict } = await answer(begun.puzzle);
  await ada.send('delete', '/puzzles/rush');
  await answer(verdict.rush.puzzle);
  await ada.get('/puzzles/rush');
}
