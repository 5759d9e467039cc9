import type { ViewWithWord } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import {
  guessOfRun,
  isShortOfGoal,
  nextLetter,
  playedOf,
  runOf,
  strokeMs,
  type Run,
} from '@reverse-hangman/shared/games/reverse-hangman/opening';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { useState } from 'react';
import { useTimeout } from '../../../platform/hooks';
import { seatToPlay } from '../../../play/seats';
import type { MatchTable } from '../match/match';

interface Begun extends Run {
  isSwipe: boolean;
  /** A refusal that was there already, and so is none of this run's. */
  refused: MatchTable['refused'];
  /** While `stopping`, a guess is still on its way. */
  status: 'running' | 'stopping' | 'over';
  /** How many of its letters were played when it was over. */
  length?: number;
}

export interface Opening {
  /** Undefined where no run may start. */
  start?: (letters: readonly Letter[], isSwipe?: boolean) => void;
  /** Only while a run is on. */
  stop?: () => void;
  /** The letters of a swipe that wait for their turn. */
  waiting: readonly Letter[];
  /** The run that made the latest guess, once it is over, and the letters that it played. */
  ended?: Begun & { played: Letter[] };
}

/** Plays a run of guesses at the table, each once the one before is answered and has been seen. */
export function useOpening(table: MatchTable, view: ViewWithWord | undefined): Opening {
  const { game, pending, refused, catchingUp } = table;
  const [run, setRun] = useState<Begun>();
  const isYours = view !== undefined && seatToPlay(game) !== undefined && !catchingUp;
  const played = run && run.commitment === view?.commitment ? playedOf(run, view) : [];
  const isOn = run !== undefined && run.status !== 'over';
  const isRefused = refused !== null && refused !== run?.refused;
  const next =
    run?.status === 'running' && isYours && !isRefused ? nextLetter(run, view) : undefined;
  const isAnswered = pending.length === 0;

  if (isOn && isAnswered && !next) setRun({ ...run, status: 'over', length: played.length });
  useTimeout(
    () => next && view && table.play(guessOfRun(next, view)),
    next && isAnswered ? strokeMs * Math.min(played.length, 1) : null,
    next,
  );

  function start(letters: readonly Letter[], isSwipe = false): void {
    const typedAhead = pending.flatMap((move) => (move.type === 'guess' ? move.letter : []));
    if (view)
      setRun({ ...runOf(view, [...typedAhead, ...letters]), isSwipe, refused, status: 'running' });
  }

  return {
    start: isYours && !isOn && isShortOfGoal(view) ? start : undefined,
    stop: isOn ? () => setRun({ ...run, status: 'stopping' }) : undefined,
    waiting: next && run?.isSwipe ? run.letters : [],
    ended: played.length > 0 && run?.length === played.length ? { ...run, played } : undefined,
  };
}
