import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest } from '../testing/players';
import { answerOne } from '../testing/puzzles';
import { serveHere } from '../testing/server';

const { url } = await serveHere();

test.each([
  ['reverse-hangman', 'en'],
  ['reverse-hangman', 'de'],
  ['ghost', 'en'],
])('%s in %s: the words are in the verdict, and in nothing before it', async (kind, dictionary) => {
  const ada = await guest(url);
  for (let nth = 0; nth < 10; nth++) {
    const { puzzle, verdict } = await answerOne(ada, { kind, dictionary });
    expect(Object.keys(puzzle).sort().join(' ')).toBe(
      'dictionary id kind rating solver theme view',
    );
    expect(puzzle.view.language).toBe(dictionary);
    expect(puzzle.view.secret).toBeUndefined();
    expect(verdict.words.length).toBeGreaterThan(0);
    const texts = JSON.stringify(Object.values(puzzle.view));
    for (const word of verdict.words) expect(texts).not.toContain(`"${word}"`);

    const isBest = verdict.best.some(
      (move) => JSON.stringify(move) === JSON.stringify(verdict.move),
    );
    expect(verdict.correct).toBe(isBest);
    expect(verdict.rating > puzzle.solver.rating).toBe(isBest);
  }
});

test('a guest keeps their rating when they sign up, until the account is deleted', async () => {
  const [ada, ben] = [await guest(url), await guest(url)];
  const standing = async () => (await ben.get(`/puzzles/solvers/${ada.id}`).expect(200)).body;
  const { rating } = (await answerOne(ada)).verdict;
  const password = 'long enough';
  ada.token = (await ada.post('/accounts', { name: 'Adalind', password }).expect(201)).body.token;

  expect((await answerOne(ada)).verdict.before).toBe(rating);
  expect(await standing()).toMatchObject({ answered: 2 });
  await ada.send('delete', '/accounts/me', { password }).expect(204);
  await eventually(async () => expect(await standing()).toMatchObject({ answered: 0 }));
});
