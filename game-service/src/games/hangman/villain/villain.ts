import type { Thinking } from '@reverse-hangman/shared/games/hangman/contract';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { mistakeRates } from '@reverse-hangman/shared/games/hangman/terms';
import { alphabetOf, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Mind } from '../../game';
import { pick } from '../../random';
import { appraise, type Appraisal } from './appraisal';
import { knowledgeOf } from './knowledge';

type View = ViewOf<'hangman'>;

const lettersShown = 5;
/** A position with fewer words is quick to work out again. */
const wordsOfAnOpening = 100;

function thinkAbout(view: View, mind: Mind): Appraisal {
  const { language, category, pattern, guessed, lives } = view;
  const knowledge = knowledgeOf(mind.lexicon(), category !== null, alphabetOf(language));
  const isExpert = mind.level === 'expert';
  const position = JSON.stringify([pattern, guessed.toSorted(), lives, isExpert]);
  const appraisal = knowledge.openings.get(position) ?? appraise(view, isExpert, knowledge);
  if (appraisal.words >= wordsOfAnOpening) knowledge.openings.set(position, appraisal);
  return appraisal;
}

/** Every level thinks. They differ in how well, and in how often they then take any letter at all. */
export function villainGuess(view: View, mind: Mind): { letter: Letter; thinking: Thinking } {
  const { words, letters } = thinkAbout(view, mind);
  const mistake = mind.random() < (view.mistakeRate ?? mistakeRates[mind.level]);
  const best = letters
    .filter(({ chance }) => chance > 0)
    .slice(0, lettersShown)
    .map(({ letter, chance }) => ({ letter, chance: Math.round(chance * 1000) / 1000 }));
  return {
    letter: pick(mistake ? letters : letters.slice(0, 1), mind.random).letter,
    thinking: { words, letters: best, mistake },
  };
}
