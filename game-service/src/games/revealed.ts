import type { WordCheck } from '@reverse-hangman/shared/contracts/words';
import { within } from '@reverse-hangman/shared/node/within';
import type { Words } from './game';

const patienceMs = 1500;

/** For the word of a round that is over. Null if it cannot be had soon: the round ends all the same. */
export const checkRevealed = (
  word: string,
  dictionary: string,
  words: Words,
): Promise<WordCheck | null> =>
  within(
    patienceMs,
    words.check(word, dictionary, { revealed: true }).catch(() => null),
    () => null,
  );
