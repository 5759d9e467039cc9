import { codeOf, untilAnswered } from '@reverse-hangman/shared/client/retry';
import type { Puzzle, Verdict } from '@reverse-hangman/shared/contracts/puzzle';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useEffect, useEffectEvent, useState } from 'react';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import type { PuzzleMove } from '../../play/puzzles/puzzle';

interface Attempt {
  playerId: string | undefined;
  puzzle: Puzzle;
  move: PuzzleMove;
  verdict?: Verdict;
}

interface Trouble {
  delay: ProblemCode | null;
  refused: { move: PuzzleMove; code: ProblemCode } | null;
}

export interface Attempting {
  attempt: Attempt | undefined;
  trouble: Trouble;
  /** Does nothing while another answer is on its way. */
  answer: (puzzle: Puzzle, move: PuzzleMove) => void;
  forget: () => void;
}

const noTrouble: Trouble = { delay: null, refused: null };

/**
 * The latest answer in this tab, which is sent until the server has judged it. Both outlast a
 * reload. `onSettled` gets no verdict if the answer was refused.
 */
export function useAttempt(name: string, onSettled: (verdict?: Verdict) => void): Attempting {
  const { call } = useConnection();
  const playerId = usePlayer()?.id;
  const [stored] = useState(() => storedValue<Attempt>('sessionStorage', `puzzle:${name}`));
  const [trouble, setTrouble] = useState(noTrouble);
  const own = (one: Attempt | undefined): Attempt | undefined =>
    one?.playerId === playerId ? one : undefined;
  const attempt = own(useStored(stored));
  const settled = useEffectEvent(onSettled);

  useEffect(() => {
    if (!attempt || attempt.verdict) return undefined;
    const { puzzle, move } = attempt;
    let isWanted = true;

    function end(verdict: Verdict | undefined, refused: Trouble['refused']): void {
      if (!isWanted) return;
      settled(verdict);
      setTrouble({ delay: null, refused });
      stored.set(attempt && verdict && { ...attempt, verdict });
    }

    untilAnswered(
      () => call((api) => api('POST /puzzles/:id/answer', { id: puzzle.id, body: move })),
      { isWanted: () => isWanted, onDelay: (delay) => setTrouble({ delay, refused: null }) },
    ).then(
      (verdict) => end(verdict, null),
      (error: unknown) => end(undefined, { move, code: codeOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [attempt, call, stored]);

  // Who leaves the page has read the verdict.
  useEffect(
    () => () => {
      if (stored.get()?.verdict) stored.set(undefined);
    },
    [stored],
  );

  return {
    attempt,
    trouble,
    answer(puzzle, move) {
      const last = own(stored.get());
      if (!last || last.verdict) stored.set({ playerId, puzzle, move });
    },
    forget() {
      setTrouble(noTrouble);
      stored.set(undefined);
    },
  };
}
