import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { at } from '@reverse-hangman/shared/hashi/board';
import { spanOf } from '@reverse-hangman/shared/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/hashi/position';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { codeOf } from '../../../../api/problems';
import type { Step } from '../../../../hashi/bench/steps';
import type { Bench } from '../../../../hashi/bench/use-bench';
import { useSend } from '../../../../hashi/use-send';
import { newMoveKey } from '../../../../play/move-key';
import { pointsOf, type Point } from './points';

export interface Lesson {
  points: Point[];
  /** The point that is being shown, and its index. */
  point: Point;
  page: number;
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

/** A hint is shown until it is put away, or the board is no longer the one that it is about. */
export function useHint({ id, view }: GameOf<'hashi'>, bench: Bench): Hinting {
  const { layout, position } = bench;
  const send = useSend(id);
  const [reading, setReading] = useState<{ hint: number; page: number | null }>();
  const points = useMemo(() => view.hint && pointsOf(layout, view.hint), [layout, view.hint]);

  const { mutate, isPending, error, variables } = useMutation({
    async mutationFn({ marks }: Bench['position']) {
      if (!(await bench.flush())) return;
      const spans = marks.slice(-limits.hashiMarks).map((pair) => spanOf(layout, pair));
      await send({ type: 'hint', marks: spans }, newMoveKey());
    },
  });

  function lesson(): Lesson | null {
    const page = reading?.hint === view.hints ? reading.page : 0;
    const last = points?.at(-1);
    if (!points || !last || page === null) return null;
    const isMarked = last.pairs.some(([pair]) => position.marks.includes(pair));
    if (last.reason === 'wrong-mark' && !isMarked) return null;
    const asked = countsOf(layout, view.bridges);
    if (asked.some((count, pair) => count !== position.counts[pair])) return null;
    return { points, page, point: at(points, page), step: last.pairs };
  }

  return {
    lesson: lesson(),
    thinking: isPending,
    problem: error && variables === position ? codeOf(error) : null,
    ask: () => mutate(position),
    turnTo: (page) => setReading({ hint: view.hints, page }),
    dismiss: () => setReading({ hint: view.hints, page: null }),
  };
}
