import type { Difficulty } from '@reverse-hangman/shared/contracts/analysis';
import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { Lexicon } from '../../lexicon';
import { seededRandom } from '../../random';
import { expertGuesser, hastyEffort } from '../computer/expert/guesser';
import { lookAlikesOf, rehearse } from '../computer/rehearsal';

const shown = 5;

const obscurityOf = ({ rarity, use }: LexiconEntry): number =>
  2 * rarity + (use === 'choose' ? 0 : 1);

/** A few of these words, everyday ones first. One that may offend is named only if it was `played`. */
export const examplesOf = (words: readonly LexiconEntry[], played: string): string[] =>
  words
    .filter(({ use, letters }) => use !== 'neither' || letters === played)
    .sort((a, b) => obscurityOf(a) - obscurityOf(b))
    .slice(0, shown)
    .map(({ letters }) => letters);

const rehearsals = 6;

/** Each rating, and the points that the expert stays under on such a word. */
const ceilings: [Difficulty['rating'], number][] = [
  ['brutal', 1.1],
  ['tough', 1.9],
  ['fair', 4],
];

/** The same for a word every time. */
export function difficultyOf(word: string, alphabet: Alphabet, lexicon: Lexicon): Difficulty {
  const guesser = expertGuesser(lexicon, seededRandom(1), hastyEffort);
  const scores = Array.from({ length: rehearsals }, () => rehearse(word, alphabet, guesser));
  const expertPoints = scores.reduce((sum, points) => sum + points) / rehearsals;
  const [rating = 'gentle'] = ceilings.find(([, ceiling]) => expertPoints < ceiling) ?? [];
  return { rating, expertPoints, lookAlikes: examplesOf(lookAlikesOf(word, lexicon), word) };
}
