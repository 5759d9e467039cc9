import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { movesToChoose } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { commitmentTo } from '@reverse-hangman/shared/games/commitment';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Context, GameRules, TurnTime } from '../game';
import { randomHex } from '../random';
import { otherSeat } from '../two-seats';
import { wordingOf } from '../wording';
import type { Setup } from './minigames';
import {
  alphabetIn,
  atStage,
  finishRound,
  guesserIn,
  resultOf,
  type Match,
  type Round,
  type Stage,
} from './match';
import { afterGuess, bankedOutcome, standingOf } from './round';
import type { CheckedWord } from './secret';
import {
  pickChampion,
  playTiebreak,
  startTiebreak,
  tiebreakWinner,
  timeOutTiebreak,
  toMoveInTiebreak,
  turnInTiebreak,
  type Tiebreak,
} from './tiebreak';
import { viewOf } from './view';

export type Action =
  { type: 'word'; checked: CheckedWord } | Exclude<MoveOf<'reverse-hangman'>, { type: 'word' }>;

const saltBytes = 16;

const expectations: Record<Stage['phase'], string> = {
  choosing: 'The wordmaster has to choose a word now.',
  guessing: 'The guesser has to guess a letter now.',
  deciding: 'The guesser has to bank or continue now.',
  tiebreak: 'The tiebreak has to be played now.',
  over: 'The match is over.',
};

export const wrongPhase = ({ stage }: Match): Result<never> =>
  refuse('wrong-phase', expectations[stage.phase]);

const guesserOf = (match: Match): Seat => guesserIn(match.finished.length);

function choose(match: Match, checked: CheckedWord, { random, playerId }: Context): Match {
  const salt = randomHex(saltBytes, random);
  const { letters, cells, word, definition, credit, offensive } = checked;
  const commitment = commitmentTo(word, salt);
  const secret = {
    letters,
    cells,
    word,
    definition,
    ...(credit && { credit }),
    ...wordingOf(checked),
    offensive,
    salt,
    commitment,
    chosenBy: playerId,
  };
  const round = { secret, guessed: [], doubled: false, guessedBy: [] };
  return atStage(match, { phase: 'guessing', round });
}

function guess(match: Match, before: Round, typed: string, context: Context): Result<Match> {
  const alphabet = alphabetIn(match);
  const letter = foldLetter(typed, alphabet);
  if (letter === null) return refuse('not-a-letter', 'A guess is one letter of the alphabet.');
  if (before.guessed.includes(letter)) {
    return refuse('already-guessed', `"${letter}" has been guessed already.`);
  }

  const round = {
    secret: before.secret,
    guessed: before.guessed.concat(letter),
    doubled: before.doubled,
    guessedBy: before.guessedBy.concat(context.playerId),
  };
  const next = afterGuess(round, alphabet);
  switch (next) {
    case 'guessing':
    case 'deciding':
      return ok(atStage(match, { phase: next, round }));
    case 'tiebreak': {
      const tiebreak = startTiebreak(match.setup, guesserOf(match), context);
      return ok(atStage(match, { phase: 'tiebreak', round, tiebreak }));
    }
    default:
      return ok(finishRound(match, round, next));
  }
}

function bank(match: Match, round: Round, timedOut = false): Match {
  const { noble } = standingOf(round, alphabetIn(match));
  return finishRound(match, round, bankedOutcome(noble), { timedOut });
}

const goOn = (match: Match, round: Round): Match =>
  atStage(match, { phase: 'guessing', round: { ...round, doubled: true } });

/** Goes on with a tiebreak as it now stands, or ends the round if it has a winner. */
function breakTie(match: Match, round: Round, tiebreak: Tiebreak, timedOut = false): Match {
  const winner = tiebreakWinner(tiebreak);
  if (winner === undefined) return atStage(match, { phase: 'tiebreak', round, tiebreak });
  return finishRound(match, round, winner === guesserOf(match) ? 'sweep' : 'hanged', {
    tiebreak,
    timedOut,
  });
}

function turn({ finished, stage }: Match): TurnTime {
  const name = `${finished.length} ${stage.phase}`;
  switch (stage.phase) {
    case 'tiebreak': {
      const inner = turnInTiebreak(stage.tiebreak);
      // A champion who is picked in a race's countdown is meant for the race.
      const run = 'seconds' in inner ? name : undefined;
      return { ...inner, name: `${name} ${inner.name}`, run };
    }
    case 'guessing': {
      const { guessed, doubled } = stage.round;
      return { name: `${name} ${guessed.length}`, run: doubled ? `${name} on` : name, length: 1 };
    }
    default:
      return { name, length: stage.phase === 'choosing' ? movesToChoose : 1 };
  }
}

function onTimeout(match: Match, context: Context): Match | null {
  const { stage } = match;
  switch (stage.phase) {
    case 'guessing':
      return finishRound(
        match,
        stage.round,
        stage.round.doubled ? 'failed-clean-sweep' : 'hanged',
        { timedOut: true },
      );
    case 'deciding':
      return bank(match, stage.round, true);
    case 'tiebreak':
      return breakTie(match, stage.round, timeOutTiebreak(stage.tiebreak, context), true);
    default:
      return null;
  }
}

export const rules: GameRules<Setup, Match, Action, ViewOf<'reverse-hangman'>> = {
  start: (setup) => ({ setup, finished: [], stage: { phase: 'choosing' } }),

  toMove(match) {
    switch (match.stage.phase) {
      case 'choosing':
        return [otherSeat(guesserOf(match))];
      case 'guessing':
      case 'deciding':
        return [guesserOf(match)];
      case 'tiebreak':
        return toMoveInTiebreak(match.stage.tiebreak);
      case 'over':
        return [];
    }
  },

  play(match, seat, action, context) {
    const { stage } = match;
    if (stage.phase === 'choosing' && action.type === 'word') {
      return ok(choose(match, action.checked, context));
    }
    if (stage.phase === 'guessing' && action.type === 'guess') {
      if (action.after !== undefined && action.after !== stage.round.guessed.length)
        return refuse('turn-over', 'Another guess has been made since you chose this one.');
      return guess(match, stage.round, action.letter, context);
    }
    if (stage.phase === 'deciding' && action.type === 'bank') return ok(bank(match, stage.round));
    if (stage.phase === 'deciding' && action.type === 'continue')
      return ok(goOn(match, stage.round));
    if (stage.phase === 'tiebreak' && (action.type === 'tiebreak' || action.type === 'champion')) {
      const next =
        action.type === 'champion'
          ? pickChampion(stage.tiebreak, seat, action.playerId, context)
          : playTiebreak(stage.tiebreak, seat, action.move, context);
      return next.ok ? ok(breakTie(match, stage.round, next.value)) : next;
    }
    return wrongPhase(match);
  },

  resign(match, seat) {
    const revealed = 'round' in match.stage ? finishRound(match, match.stage.round, null) : match;
    return atStage(revealed, { phase: 'over', resigned: seat });
  },

  suggestion(match, seat, typed) {
    const { stage } = match;
    if (seat !== guesserOf(match) || (stage.phase !== 'guessing' && stage.phase !== 'deciding'))
      return null;
    const letter = foldLetter(typed, alphabetIn(match));
    return letter !== null && stage.round.guessed.includes(letter) ? null : letter;
  },

  turn,
  onTimeout,
  view: viewOf,
  result: resultOf,
};
