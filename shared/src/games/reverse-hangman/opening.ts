// The quick opening: a client sends ordinary guesses in turn, and asks here for each next one.
import { alphabetOfMatch, type Language, type Letter } from '../../letters/alphabet';
import type { MoveOf } from '../registry';
import type { ViewWithWord } from './contract';
import rarestLetters from './rarest-letters.json' with { type: 'json' };

/** A player's own openings: for each language, its letters in one string. */
export type Openings = Partial<Record<Language, string>>;

/** How long one stroke of a run stays the newest. */
export const strokeMs = 220;

/** Letters to cross out in turn, from one position of one round. */
export interface Run {
  commitment: string;
  /** The guesses that were made before it. */
  before: readonly Letter[];
  letters: readonly Letter[];
}

/** The whole alphabet. `npm run rarest-letters` derives it from the words that are dealt. */
export const rarestFirst = (language: Language): string => rarestLetters[language];

/** Leaves out repeats, and letters that are used or are no keys of this match. */
export function runOf(view: ViewWithWord, letters: Iterable<Letter>): Run {
  const { commitment, guessed } = view;
  const open = alphabetOfMatch(view).letters.filter((letter) => !guessed.includes(letter));
  return {
    commitment,
    before: guessed,
    letters: [...new Set(letters)].filter((letter) => open.includes(letter)),
  };
}

/** What one tap plays: the player's own opening, or the rarest letters once none of that is left. */
export function openingFor(view: ViewWithWord, openings: Openings = {}): readonly Letter[] {
  const own = runOf(view, openings[view.language] ?? '').letters;
  return own.length > 0 ? own : Array.from(rarestFirst(view.language));
}

/** Whether a run may make the next guess. The one that reaches the goal is the player's own. */
export const isShortOfGoal = ({ phase, remaining, goal }: ViewWithWord): boolean =>
  phase === 'guessing' && remaining > goal;

export const playedOf = ({ before }: Run, { guessed }: ViewWithWord): Letter[] =>
  guessed.slice(before.length);

/** None after a hit, short of the goal, in another round, or once somebody else has guessed. */
export function nextLetter(run: Run, view: ViewWithWord): Letter | undefined {
  const played = playedOf(run, view);
  const goesOn =
    view.commitment === run.commitment &&
    isShortOfGoal(view) &&
    played.every(
      (letter, place) => letter === run.letters[place] && !view.pattern.includes(letter),
    );
  return goesOn ? run.letters[played.length] : undefined;
}

/**
 * A run's guess holds only for the position that it was chosen in. A teammate's may cross it on the
 * way, and it could then be the one that reaches the goal.
 */
export const guessOfRun = (
  letter: Letter,
  { guessed }: ViewWithWord,
): MoveOf<'reverse-hangman'> => ({
  type: 'guess',
  letter,
  after: guessed.length,
});

/** A round's guesses, up to and with its first hit. */
export const openingPlayed = ({ guessed, pattern }: ViewWithWord): Letter[] =>
  guessed.slice(0, guessed.findIndex((letter) => pattern.includes(letter)) + 1 || undefined);
