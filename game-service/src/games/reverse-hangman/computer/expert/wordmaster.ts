import { livesFor, pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import type { Lexicon } from '../../../lexicon';
import { pick, type Random } from '../../../random';
import { lookAlikesOf, rehearse } from '../rehearsal';
import { expertGuesser, hastyEffort } from './guesser';
import { tightLives } from './stand';

const drawn = 60;
const triedOut = 10;
const rehearsals = 3;

/** Draws words that leave few lives, and tries those with the most look-alikes on its own guesser. */
export function hardestOf(
  words: readonly string[],
  alphabet: Alphabet,
  lexicon: Lexicon,
  random: Random,
): string {
  const tight = words.filter((word) => livesFor(countDistinct(word)) <= tightLives);
  const hand = new Set(
    Array.from({ length: drawn }, () => pick(tight.length > 0 ? tight : words, random)),
  );
  const shortlist = Array.from(hand, (word) => ({
    word,
    crowd: lookAlikesOf(word, lexicon).length,
  }))
    .sort((a, b) => b.crowd - a.crowd)
    .slice(0, triedOut);

  const guesser = expertGuesser(lexicon, random, hastyEffort);
  let hardest = { word: '', wins: -1 };
  for (const { word } of shortlist) {
    let wins = 0;
    while (wins < rehearsals && rehearse(word, alphabet, guesser) < pointsFor['clean-sweep'])
      wins++;
    if (wins > hardest.wins) hardest = { word, wins };
    if (wins === rehearsals) break;
  }
  return hardest.word;
}
