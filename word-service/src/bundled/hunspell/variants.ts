import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { accents } from './habits';

/** A word letter by letter, each as it is written. The "e" of an "œ" is the empty string. */
type Written = string[];

/** `letters`, written like `model` for as long as the two have the same letters. */
function writtenLike(model: string, letters: string, language: Language): Written {
  const alphabet = alphabetOf(language);
  const written: Written = [];
  let mark = '';
  for (const character of model.toLocaleLowerCase(language)) {
    const folded = fold(character, alphabet)?.letters ?? [];
    if (!letters.startsWith(folded.join(''), written.length)) break;
    written.push(...folded.map((_letter, index) => (index === 0 ? mark + character : '')));
    mark = folded.length === 0 ? character : '';
  }
  return [...written, ...Array.from(letters.slice(written.length))];
}

/**
 * Ways to spell folded letters, the likeliest first: like each of the `relatives`, which start with
 * the same letters, and then with one and with two letters written otherwise.
 */
export function* variantsOf(
  letters: string,
  relatives: string[],
  language: Language,
): Generator<string> {
  const options = accents[language] ?? {};
  const seen = new Set<string>();

  function* changesOf(word: Written): Generator<Written> {
    for (let at = letters.length - 1; at >= 0; at--) {
      const letter = letters.charAt(at);
      for (const option of [letter, ...(options[letter] ?? [])]) yield word.with(at, option);
    }
  }

  let words: Iterable<Written>[] = [
    [...relatives, letters].map((model) => writtenLike(model, letters, language)),
  ];
  for (let changes = 0; changes <= 2; changes++) {
    const next: Iterable<Written>[] = [];
    for (const group of words) {
      for (const word of group) {
        const spelling = word.join('');
        if (seen.has(spelling)) continue;
        seen.add(spelling);
        next.push(changesOf(word));
        yield spelling;
      }
    }
    words = next;
  }
}
