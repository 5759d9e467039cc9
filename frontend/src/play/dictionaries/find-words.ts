import { suitsGame, type WordGame } from '@reverse-hangman/shared/games/word-games';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold, normalise } from '@reverse-hangman/shared/letters/fold';

interface Search {
  text: string;
  /** Only the words that this game can be played with. */
  suiting?: WordGame;
  most: number;
}

/** Up to this many words, a list is shown from its start. A longer one is sampled throughout. */
export const readThrough = 1000;
const sample = 50;

/** Looks no further than it must, since a list may have a million words. */
export function findWords(
  words: string[],
  alphabet: Alphabet,
  { text, suiting, most }: Search,
): string[] {
  const sought = normalise(text, alphabet);
  const fits = (word: string): boolean =>
    word.toLocaleLowerCase(alphabet.language).includes(sought) &&
    (!suiting || suitsGame[suiting](fold(word, alphabet)?.letters.join('') ?? ''));
  const stride = sought || words.length <= readThrough ? 1 : Math.ceil(words.length / sample);

  const found: string[] = [];
  for (let start = 0; start < stride; start++) {
    for (let index = start; index < words.length && found.length < most; index += stride) {
      const word = words[index] ?? '';
      if (fits(word)) found.push(word);
    }
  }
  return found;
}
