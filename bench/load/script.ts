import {
  distinctLetterRange,
  pointsFor,
  roundRange,
  type Outcome,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import { pick, seededRandom, type Random } from '../../game-service/src/games/random';
import { guesserIn } from '../../game-service/src/games/reverse-hangman/match';
import {
  afterGuess,
  bankedOutcome,
  standingOf,
  type Attempt,
} from '../../game-service/src/games/reverse-hangman/round';
import { lexiconEntries } from '../built-lexicon';

export type ScriptedMove =
  | { type: 'word'; word: string }
  | { type: 'guess'; letter: string }
  | { type: 'bank' }
  | { type: 'continue' };

export interface Turn {
  seat: number;
  move: ScriptedMove;
}

/** A whole match, worked out beforehand, so that every server gets the same moves. */
export interface Script {
  turns: Turn[];
  score: number[];
}

const alphabet = alphabetOf('en');
const hitChance = 0.12;

const words = lexiconEntries
  .filter(({ use, letters }) => {
    const distinct = countDistinct(letters);
    const { min, max } = distinctLetterRange;
    return use === 'choose' && distinct >= min && distinct <= max;
  })
  .map(({ letters }) => letters);

export const drawWord = (random: Random): string => pick(words, random);

/** A round that would need a tiebreak, which only our server has, is drawn again. */
function drawRound(random: Random): { moves: ScriptedMove[]; outcome: Outcome } {
  const word = drawWord(random);
  const letters = Array.from(word);
  const attempt: Attempt = { secret: { letters, cells: letters }, guessed: [], doubled: false };
  const moves: ScriptedMove[] = [{ type: 'word', word }];
  for (;;) {
    const isHit = random() < hitChance;
    const choices = alphabet.letters.filter(
      (letter) => !attempt.guessed.includes(letter) && letters.includes(letter) === isHit,
    );
    const letter = pick(choices, random);
    attempt.guessed.push(letter);
    moves.push({ type: 'guess', letter });

    const next = afterGuess(attempt, alphabet);
    if (next === 'guessing') continue;
    if (next === 'tiebreak') return drawRound(random);
    if (next !== 'deciding') return { moves, outcome: next };
    attempt.doubled = random() < 0.5;
    moves.push({ type: attempt.doubled ? 'continue' : 'bank' });
    if (!attempt.doubled)
      return { moves, outcome: bankedOutcome(standingOf(attempt, alphabet).noble) };
  }
}

/** Gives the same matches in the same order every time. */
export function scripts(): () => Script {
  const random = seededRandom(1);
  return () => {
    const script: Script = { turns: [], score: [0, 0] };
    for (let round = 0; round < roundRange.default; round++) {
      const guesser = guesserIn(round);
      const { moves, outcome } = drawRound(random);
      for (const move of moves)
        script.turns.push({ seat: move.type === 'word' ? 1 - guesser : guesser, move });
      script.score[guesser] = (script.score[guesser] ?? 0) + pointsFor[outcome];
    }
    return script;
  };
}
