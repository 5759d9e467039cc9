import { goalFor, livesFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { lettersToGoal, safeLettersLeft } from '../board/position';
import { firstLesson, follow, positionOf, wanted, word } from './lesson';

function lessonsUntilEnd(verdict) {
  const lessons = [firstLesson];
  while (lessons.at(-1).step.task !== 'leave') {
    const [letter] = wanted(lessons.at(-1));
    lessons.push(follow(lessons.at(-1), letter ? { type: 'guess', letter } : { type: verdict }));
  }
  return lessons;
}

test('every scripted board is the one that its guesses would give', () => {
  const distinct = new Set(word).size;
  for (const position of lessonsUntilEnd('continue').map(positionOf)) {
    const hits = position.guessed.filter((letter) => word.includes(letter));
    expect(position).toMatchObject({
      pattern: Array.from(word, (letter) => (hits.includes(letter) ? letter : null)),
      lives: livesFor(distinct) - hits.length,
      goal: goalFor(distinct),
    });
  }
});

test('banking ends at the goal, and continuing with no safe letter left', () => {
  const banked = lessonsUntilEnd('bank').at(-1);
  expect([banked.step.outcome, lettersToGoal(positionOf(banked))]).toEqual(['sweep', 0]);
  const swept = lessonsUntilEnd('continue').at(-1);
  expect([swept.step.outcome, safeLettersLeft(positionOf(swept))]).toEqual(['clean-sweep', 0]);
});

test.each([{ type: 'guess', letter: 'k' }, { type: 'bank' }])('%j is off the script', (move) => {
  expect(follow(firstLesson, move)).toBe(firstLesson);
});
