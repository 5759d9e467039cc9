import { withSpellings } from './spelling';

test('a review names words as they are spelled, or else as it has them', async () => {
  const spellings = { ecole: 'école', etole: 'étole' };
  const asked = [];
  async function check(letters) {
    asked.push(letters);
    if (!spellings[letters]) throw new Error('word-service is down');
    return { word: spellings[letters] };
  }
  const round = {
    guesses: [{ likelyWords: ['ecole', 'ecale'], wordsWithLetter: ['ecole'] }],
    decision: { likelyWords: ['ecole'] },
    difficulty: { lookAlikes: ['etole'] },
  };

  expect(await withSpellings(round, 'fr', { check })).toEqual({
    guesses: [{ likelyWords: ['école', 'ecale'], wordsWithLetter: ['école'] }],
    decision: { likelyWords: ['école'] },
    difficulty: { lookAlikes: ['étole'] },
  });
  expect(asked.sort()).toEqual(['ecale', 'ecole', 'etole']);
});
