import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { spanOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { codeOf } from '../../../../platform/api/problems';
import type { Position, Step } from '../../board/bench/steps';
import type { Bench } from '../../board/bench/use-bench';
import { useSend } from '../../../../play/use-game';
import { isStillOpen, pointsOf, type Point } from './points';

export interface Lesson {
  points: Point[];
  /** The point that is being shown, and its index. */
  point: Point;
  page: number;
  /** The bridges that it was asked about. */
  asked: Counts;
  /** Carries the hint out. */
  step: Step;
}

export interface Hinting {
  lesson: Lesson | null;
  thinking: boolean;
  problem: ProblemCode | null;
  ask: () => void;
  turnTo: (page: number) => void;
  dismiss: () => void;
}

interface Reading {
  /** Which of the game's hints it is. */
  number: number;
  points: Point[];
  asked: Counts;
  /** Null once it is put away. */
  page: number | null;
}

export function useHint(game: GameOf<'hashi'>, bench: Bench): Hinting {
  const { view } = game;
  const { layout, position } = bench;
  const send = useSend(game, game.turn);
  const [reading, setReading] = useState<Reading>();
  const turnTo = (page: number | null): void => setReading(reading && { ...reading, page });

  // The view loses its hint with the next move, which may be only the first half of it.
  if (view.hint && view.hints !== reading?.number) {
    const [points, asked] = [pointsOf(layout, view.hint), countsOf(layout, view.bridges)];
    setReading({ number: view.hints, points, asked, page: 0 });
  }

  const { mutate, isPending, error, variables } = useMutation({
    async mutationFn({ marks }: Position) {
      if (!(await bench.flush())) return;
      const spans = marks.slice(-limits.hashiMarks).map((pair) => spanOf(layout, pair));
      await send({ type: 'hint', marks: spans });
    },
  });

  function lessonOf({ points, asked, page }: Reading): Lesson | null {
    if (page === null) return null;
    const conclusion = at(points, points.length - 1);
    if (isStillOpen(conclusion, asked, position))
      return { points, asked, page, point: at(points, page), step: conclusion.pairs };
    if (!view.hint) turnTo(null);
    return null;
  }

  return {
    lesson: reading && (!view.hint || view.hints === reading.number) ? lessonOf(reading) : null,
    thinking: isPending,
    problem: error && variables === position ? codeOf(error) : null,
    ask: () => mutate(position),
    turnTo,
    dismiss: () => turnTo(null),
  };
}
