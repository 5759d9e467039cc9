import type { Thinking } from '@reverse-hangman/shared/contracts/games/hangman';
import type { ViewOf } from '@reverse-hangman/shared/contracts/games/registry';
import { mistakeRates } from '@reverse-hangman/shared/games/hangman';
import { alphabetOf, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Mind } from '../../game';
import { pick } from '../../random';

export function villainGuess(
  { language, pattern, guessed, mistakeRate }: ViewOf<'hangman'>,
  mind: Mind,
): { letter: Letter; thinking: Thinking } {
  const lexicon = mind.lexicon();
  const unused = alphabetOf(language).letters.filter((letter) => !guessed.includes(letter));
  const words = lexicon
    .withLength(pattern.length)
    .filter(({ letters }) =>
      pattern.every((cell, place) =>
        cell === null ? !guessed.includes(letters.charAt(place)) : cell === letters[place],
      ),
    );
  const ranked = unused
    .map((letter) => ({
      letter,
      chance:
        words.length > 0
          ? words.filter(({ letters }) => letters.includes(letter)).length / words.length
          : lexicon.frequency(letter) / (lexicon.pickable.length + 1),
    }))
    .sort((a, b) => b.chance - a.chance);
  const mistake = mind.random() < (mistakeRate ?? mistakeRates[mind.level]);
  const { letter } = pick(mistake ? ranked : ranked.slice(0, 1), mind.random);
  return { letter, thinking: { words: words.length, letters: ranked.slice(0, 5), mistake } };
}
