import type { Thinking } from '@reverse-hangman/shared/games/hangman/contract';
import { mistakeRates } from '@reverse-hangman/shared/games/hangman/terms';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOf, type Alphabet, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import { LRUCache } from 'lru-cache';
import type { ComputerContext } from '../../game';
import type { Lexicon } from '../../lexicon';
import { pick } from '../../random';
import { bySpelling, byWords, together, type Odds } from './odds';
import { likelihood, likelihoodInPhrase, safestLetter } from './search';
import { learnSpelling, type Spelling } from './spelling';
import { inCells, read, type Part, type Sight } from './words';

/** What he has worked out from a lexicon. It saves time, and never changes a guess. */
interface Knowledge extends Learning {
  /** By position. The first few of a game cost the most, and come up again and again. */
  openings: LRUCache<string, Appraisal>;
}

const wordsToLearnFrom = 30_000;
const openingsKept = 1000;

const byLexicon = new WeakMap<Lexicon, Knowledge>();

function knowledgeOf(source: Lexicon, isCategory: boolean, alphabet: Alphabet): Knowledge {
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

interface Learning {
  alphabet: Alphabet;
  lexicon: Lexicon;
  spelling: Spelling;
}

interface Appraisal {
  /** How many words fit. */
  words: number;
  /** The unused letters, the best first. */
  letters: Odds[];
}

function appraise(sight: Sight, isExpert: boolean, learning: Learning): Appraisal {
  const { alphabet, lexicon, spelling } = learning;
  const unused = alphabet.letters.filter((letter) => !sight.guessed.includes(letter));
  const reading = read(sight, lexicon);
  const parts = reading.filter(({ cells }) => cells.includes(null));
  const weigh = reading.length > 1 ? likelihoodInPhrase : likelihood;
  const spelled = (part: Part): Odds[] => bySpelling(part, unused, spelling, alphabet);
  const listed = (part: Part): Odds[] =>
    part.fitting.length > 0 ? byWords(part, unused, isExpert ? weigh : () => 1) : spelled(part);

  const merit = isExpert ? 'chance' : 'blanks';
  const letters = together(parts.map(listed), unused).sort((a, b) => b[merit] - a[merit]);
  // Where the list cannot tell letters apart, spelling does, in case the word is in no list.
  if (letters[0]?.[merit] === letters[1]?.[merit]) {
    const hunches = new Map(
      together(parts.map(spelled), unused).map(({ letter, chance }) => [letter, chance]),
    );
    const hunch = ({ letter }: Odds): number => hunches.get(letter) ?? 0;
    letters.sort((a, b) => b[merit] - a[merit] || hunch(b) - hunch(a));
  }

  // A phrase that is read word by word has too many readings to search.
  const [part, another] = reading;
  if (isExpert && part && !another) {
    const likeliestFirst = letters.map(({ letter }) => letter);
    const safest = safestLetter(part.fitting, likeliestFirst, sight.lives);
    letters.sort((a, b) => Number(b.letter === safest) - Number(a.letter === safest));
  }
  return { words: parts.reduce((sum, { fitting }) => sum + fitting.length, 0), letters };
}

type View = ViewOf<'hangman'>;

const lettersShown = 5;
/** A position with fewer words is quick to work out again. */
const wordsOfAnOpening = 100;

function thinkAbout(view: View, computer: ComputerContext): Appraisal {
  const { language, category, pattern, guessed, lives } = view;
  const knowledge = knowledgeOf(computer.lexicon(), category !== null, alphabetOf(language));
  const isExpert = computer.level === 'expert';
  const position = JSON.stringify([pattern, guessed.toSorted(), lives, isExpert]);
  const appraisal = knowledge.openings.get(position) ?? appraise(view, isExpert, knowledge);
  if (appraisal.words >= wordsOfAnOpening) knowledge.openings.set(position, appraisal);
  return appraisal;
}

/** Every level thinks. They differ in how well, and in how often they then take any letter at all. */
export function villainGuess(
  view: View,
  computer: ComputerContext,
): { letter: Letter; thinking: Thinking } {
  const { words, letters } = thinkAbout(view, computer);
  const mistake = computer.random() < (view.mistakeRate ?? mistakeRates[computer.level]);
  const best = letters
    .filter(({ chance }) => chance > 0)
    .slice(0, lettersShown)
    .map(({ letter, chance }) => ({ letter, chance: Math.round(chance * 1000) / 1000 }));
  return {
    letter: pick(mistake ? letters : letters.slice(0, 1), computer.random).letter,
    thinking: { words, letters: best, mistake },
  };
}
