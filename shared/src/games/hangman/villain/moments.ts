// What has happened in a game of Hangman, as the villain takes it.
import type { ViewOf } from '../../registry';

type View = ViewOf<'hangman'>;

export type Moment =
  | 'waiting'
  | 'shortWord'
  | 'word'
  | 'longWord'
  | 'phrase'
  | 'hit'
  | 'several'
  | 'hitRun'
  | 'fluke'
  | 'blindHit'
  | 'oneBlank'
  | 'miss'
  | 'missRun'
  | 'slip'
  | 'stumped'
  | 'lastLife'
  | 'won'
  | 'wonNarrowly'
  | 'wonFlawlessly'
  | 'lost'
  | 'resigned';

/** No two states of a game have the same moment with the same number. */
export interface Occasion {
  moment: Moment;
  number: number;
}

interface Guess {
  filled: number;
  endsRun: boolean;
}

const shortWordLetters = 4;
const longWordLetters = 9;
/** His lines say "three in a row". */
const runLength = 3;

const once = (moment: Moment): Occasion => ({ moment, number: 0 });

const placesOf = ({ pattern }: View, letter: string | null): number =>
  pattern.filter((cell) => cell === letter).length;

function firstSight(view: View): Moment {
  const blanks = placesOf(view, null);
  if (view.pattern.includes(' ')) return 'phrase';
  if (blanks <= shortWordLetters) return 'shortWord';
  return blanks >= longWordLetters ? 'longWord' : 'word';
}

function ending({ outcome, lives, maxLives }: View): Moment {
  if (outcome === null) return 'resigned';
  if (outcome === 'hanged') return 'lost';
  if (lives === maxLives) return 'wonFlawlessly';
  return lives === 1 ? 'wonNarrowly' : 'won';
}

/** What each guess was. The villain has no power-ups, so the pattern tells it all. */
function guessesOf(view: View): Guess[] {
  let run = 0;
  return view.guessed
    .map((letter) => placesOf(view, letter))
    .map((filled, index, all) => {
      run = index > 0 && Boolean(all[index - 1]) === Boolean(filled) ? run + 1 : 1;
      return { filled, endsRun: run === runLength };
    });
}

function afterGuess(view: View, latest: Guess, earlier: Guess[]): Occasion[] {
  const hit = latest.filled > 0;
  const alike = earlier.filter(({ filled }) => (hit ? filled > 0 : filled === 0));
  const runs = alike.filter(({ endsRun }) => endsRun).length;
  const blanks = placesOf(view, null);
  // Where every letter is a random one, none is a slip.
  const slipped = view.thinking?.mistake === true && view.mistakeRate !== 1;
  const outOfWords = view.thinking?.words === 0;
  // A view has lost his earlier thinking, so what rests on it is numbered by a count that every
  // hit, or every miss, moves on. Words run out late, so there it counts down to the end.
  const candidates: [boolean, Moment, number][] = hit
    ? [
        [blanks === 1, 'oneBlank', 0],
        [slipped, 'fluke', alike.length],
        [outOfWords, 'blindHit', blanks - 2],
        [latest.endsRun, 'hitRun', runs],
        [latest.filled > 1, 'several', alike.filter(({ filled }) => filled > 1).length],
        [true, 'hit', alike.length],
      ]
    : [
        [view.lives === 1, 'lastLife', 0],
        [slipped, 'slip', alike.length],
        [outOfWords, 'stumped', view.lives - 2],
        [latest.endsRun, 'missRun', runs],
        [true, 'miss', alike.length],
      ];
  return candidates.flatMap(([holds, moment, number]) => (holds ? { moment, number } : []));
}

/** All that he could remark on in this view, the most telling first. */
export function occasionsIn(view: View): Occasion[] {
  if (view.phase === 'choosing') return [once('waiting')];
  if (view.phase === 'over') return [once(ending(view))];
  const guesses = guessesOf(view);
  const latest = guesses.pop();
  return latest ? afterGuess(view, latest, guesses) : [once(firstSight(view))];
}
