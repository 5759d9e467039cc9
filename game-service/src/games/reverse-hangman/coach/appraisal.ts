import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Lexicon } from '../../lexicon';
import { fieldFor, wordsThatFit } from '../computer/field';
import { lookAhead, type Outlook } from '../computer/expert/outlook';
import type { Position } from '../computer/position';

export interface Appraisal extends Outlook {
  /** The words that fit. */
  words: LexiconEntry[];
}

const effort = 6000;

/**
 * Looks ahead as the expert does, but further, and with neither whims nor suspicions: a position is
 * always worth the same. Null if no word of the lexicon fits.
 */
export function appraise(
  position: Position,
  lexicon: Pick<Lexicon, 'withShape'>,
): Appraisal | null {
  const field = fieldFor(position, lexicon);
  const words = wordsThatFit(field, position);
  if (words.length === 0) return null;
  return {
    ...lookAhead({ field, effort, random: () => 0 }, words, position),
    words: words.flatMap((word) => field.entries[word] ?? []),
  };
}
