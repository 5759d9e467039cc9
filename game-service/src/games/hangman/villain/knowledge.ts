import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { LRUCache } from 'lru-cache';
import type { Lexicon } from '../../lexicon';
import type { Appraisal, Learning } from './appraisal';
import { learnSpelling } from './spelling';
import { inCells } from './words';

/** What he has worked out from a lexicon. It saves time, and never changes a guess. */
export interface Knowledge extends Learning {
  /** By position. The first few of a game cost the most, and come up again and again. */
  openings: LRUCache<string, Appraisal>;
}

const wordsToLearnFrom = 30_000;
const openingsKept = 1000;

const byLexicon = new WeakMap<Lexicon, Knowledge>();

export function knowledgeOf(source: Lexicon, isCategory: boolean, alphabet: Alphabet): Knowledge {
  const known = byLexicon.get(source);
  if (known) return known;

  const lexicon = isCategory ? inCells(source, alphabet) : source;
  const words = lexicon.sample(wordsToLearnFrom).map(({ letters }) => letters);
  const knowledge = {
    alphabet,
    lexicon,
    spelling: learnSpelling(words, alphabet),
    openings: new LRUCache<string, Appraisal>({ max: openingsKept }),
  };
  byLexicon.set(source, knowledge);
  return knowledge;
}
