// A secret's article and clue, and what a guesser may see of them.
import type { Leads, Wording } from '@reverse-hangman/shared/contracts/wording';
import { alphabetOf, type Alphabet, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { fold, normalise, type Folded } from '@reverse-hangman/shared/letters/fold';

/** Just these fields, and none that is empty. */
export const wordingOf = ({ written, article, clue }: Wording): Wording => ({
  ...(written && { written }),
  ...(article && { article }),
  ...(clue && { clue }),
});

/** Always as long, whatever it hides. */
const blank = '___';

const wordInText = /[\p{L}\p{M}\p{Cf}]+/gu;

/** Without accents either, since a plural may add one: "Haus" is in "Häuser". */
const bare = (text: string, alphabet: Alphabet): string =>
  (fold(text, alphabet)?.letters.join('') ?? normalise(text, alphabet))
    .normalize('NFD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replaceAll('ß', 'ss');

/** Whether a word is this one, or plainly made of it: "cats", "baking", "Hundehütte". */
function givesAway(word: string, secret: string): boolean {
  if (secret.length < 3) return word === secret || word === `${secret}s`;
  if (secret.length === 3) return word.startsWith(secret) || word.endsWith(secret);
  const stem = secret.replace(/[aeiouyаеиоя]$|(?<=.{4})(?:en|[aei]r)$/u, '');
  return word.includes(secret) || word.startsWith(stem);
}

/** The clue without the secret, or any word of a secret phrase. */
function blankedOut(clue: string, { letters, cells }: Folded, language: Language): string {
  const alphabet = alphabetOf(language);
  const whole = bare(letters.join(''), alphabet);
  const parts = cells.join('').match(wordInText) ?? [];
  const secrets = [whole, ...parts.map((part) => bare(part, alphabet))];
  const words = (clue.match(wordInText) ?? []).map((word) => bare(word, alphabet));

  const hidden = words.map((word) => secrets.some((secret) => givesAway(word, secret)));
  // It may be written in pieces, as in "ice-cream" or "el·e·phant".
  for (const start of words.keys()) {
    let [joined, end] = ['', start];
    while (joined.length < whole.length && end < words.length) joined += words[end++] ?? '';
    if (joined === whole) hidden.fill(true, start, end);
  }
  let nth = 0;
  return clue.replace(wordInText, (word) => (hidden[nth++] ? blank : word));
}

/** While a word is being guessed. A clue that is nothing but the word is none. */
export function leadsTo(
  secret: Folded & Wording,
  { language, clues }: { language: Language; clues?: boolean },
): Leads {
  const clue = clues && secret.clue ? blankedOut(secret.clue, secret, language) : '';
  return wordingOf({ article: secret.article, clue: /[^_\p{P}\s]/u.test(clue) ? clue : '' });
}
