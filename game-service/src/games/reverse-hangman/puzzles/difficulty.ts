import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Proof } from './proof';

const base = 650;

/** What each adds to a rating. They are estimates, which players' answers correct. */
const weights = { blank: 90, word: 70, letter: 20, noStart: 100, notRote: 150, twoSteps: 200 };

/** `open` are the unguessed letters, the rarest first. */
export function difficultyOf(
  { theme, best, words }: Proof,
  pattern: readonly (Letter | null)[],
  open: readonly Letter[],
): number {
  const isRote = best.some((choice) => choice.type !== 'guess' || choice.letter === open[0]);
  return (
    base +
    weights.blank * pattern.filter((cell) => cell === null).length +
    weights.word * words.length +
    weights.letter * open.length +
    (pattern[0] === null ? weights.noStart : 0) +
    (isRote ? 0 : weights.notRote) +
    (theme === 'learn-the-word' ? weights.twoSteps : 0)
  );
}
