import type { RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import type { Words } from '../games/game';

/**
 * A review with the words that it names as the dictionary spells them, "école" for the lexicon's
 * "ecole". One that cannot be looked up just now stays as it is.
 */
export async function withSpellings(
  round: RoundReview,
  dictionary: string,
  words: Pick<Words, 'check'>,
): Promise<RoundReview> {
  const { guesses, decision, difficulty } = round;
  const named = [
    ...difficulty.lookAlikes,
    ...(decision?.likelyWords ?? []),
    ...guesses.flatMap((guess) => [...guess.likelyWords, ...guess.wordsWithLetter]),
  ];
  const spellings = new Map<string, string>();
  await Promise.allSettled(
    Array.from(new Set(named), async (letters) =>
      spellings.set(letters, (await words.check(letters, dictionary)).word),
    ),
  );

  const spelled = (letters: string): string => spellings.get(letters) ?? letters;
  return {
    ...round,
    guesses: guesses.map((guess) => ({
      ...guess,
      likelyWords: guess.likelyWords.map(spelled),
      wordsWithLetter: guess.wordsWithLetter.map(spelled),
    })),
    decision: decision && { ...decision, likelyWords: decision.likelyWords.map(spelled) },
    difficulty: { ...difficulty, lookAlikes: difficulty.lookAlikes.map(spelled) },
  };
}
