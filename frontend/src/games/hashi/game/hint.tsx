import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { spanOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSend } from '../../../play/use-game';
import { Button } from '../../../ui/button';
import { bridgeStroke, crossStroke, endsOf, laneStroke, radiusOf } from '../board/geometry';
import type { Edit, Position, Step } from '../board/steps';
import type { Editor } from '../editor/editor';
import { isStillOpen, pointsOf, type Point } from './hint-points';
import styles from './hint.module.css';

export interface OpenHint {
  points: Point[];
  /** The point that is being shown, and its index. */
  point: Point;
  page: number;
  /** The bridges that it was asked about. */
  asked: Counts;
  /** Carries the hint out. */
  step: Step;
}

interface Hinting {
  hint: OpenHint | null;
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

export function useHint(game: GameOf<'hashi'>, editor: Editor): Hinting {
  const { view } = game;
  const { layout, position } = editor;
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
      if (!(await editor.flush())) return;
      const spans = marks.slice(-limits.hashiMarks).map((pair) => spanOf(layout, pair));
      await send({ type: 'hint', marks: spans });
    },
  });

  function openHintOf({ points, asked, page }: Reading): OpenHint | null {
    if (page === null) return null;
    const conclusion = at(points, points.length - 1);
    if (isStillOpen(conclusion, asked, position))
      return { points, asked, page, point: at(points, page), step: conclusion.pairs };
    if (!view.hint) turnTo(null);
    return null;
  }

  return {
    hint: reading && (!view.hint || view.hints === reading.number) ? openHintOf(reading) : null,
    thinking: isPending,
    problem: error && variables === position ? codeOf(error) : null,
    ask: () => mutate(position),
    turnTo,
    dismiss: () => turnTo(null),
  };
}

interface HintNoteProps {
  hint: OpenHint;
  onTurn: (page: number) => void;
  onApply: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function HintNote({ hint, onTurn, onApply, onClose, children }: HintNoteProps): ReactNode {
  const { t } = useTranslation();
  const { page, points, point } = hint;
  const main = useRef<HTMLButtonElement>(null);
  const isLast = page === points.length - 1;
  const mends = point.reason === 'mistake' || point.reason === 'wrong-mark';

  // The note takes the place of the button that asked for it.
  useEffect(() => main.current?.focus(), []);

  return (
    <section
      aria-label={t('hashi.hint.ask')}
      className={styles.note}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <p>{children}</p>
      <div>
        {points.length > 1 && (
          <small>{t('hashi.hint.page', { page: page + 1, pages: points.length })}</small>
        )}
        {points.length > 1 && (
          <Button look="quiet" busy={page === 0} onClick={() => onTurn(page - 1)}>
            {t('hashi.hint.back')}
          </Button>
        )}
        <Button look="quiet" onClick={onClose}>
          {t('site.close')}
        </Button>
        <Button ref={main} look="filled" onClick={isLast ? onApply : () => onTurn(page + 1)}>
          {t(`hashi.hint.${isLast ? (mends ? 'mend' : 'apply') : 'next'}`)}
        </Button>
      </div>
    </section>
  );
}

/** A highlighter's strokes under the board, for the point that is being made. */
export function Spotlight({ layout, hint }: { layout: Layout; hint: OpenHint }): ReactNode {
  const { points, page, point } = hint;
  const { reason, island, pairs, impasse } = point;
  const radius = radiusOf(layout);
  const isWrong = reason === 'mistake' || reason === 'ruled-out';
  const ruledOut = points.slice(0, page + 1).filter((each) => each.reason === 'ruled-out');

  const halo = (index: number, className: string | undefined): ReactNode => {
    const { x, y } = at(layout.islands, index);
    return <circle key={index} className={className} cx={x} cy={y} r={radius * 1.42} />;
  };
  const sketch = ([pair, count]: Edit, className: string | undefined): ReactNode => (
    <path
      key={pair}
      className={className}
      d={bridgeStroke(...endsOf(layout, pair), count, radius)}
    />
  );

  return (
    <g key={page} aria-hidden className={styles.spotlight} data-spotlight={reason}>
      <g className={isWrong ? styles.wrong : styles.lit} strokeWidth={radius * 1.4}>
        {pairs.map(([pair]) => (
          <path key={pair} d={laneStroke(...endsOf(layout, pair))} />
        ))}
        {island !== undefined && halo(island, undefined)}
      </g>
      {!isWrong && pairs.map((edit) => sketch(edit, styles.proposed))}
      {[...new Map(impasse?.forced)].map((edit) => sketch(edit, styles.forced))}
      {impasse?.islands.map((index) => halo(index, styles.stuck))}
      {ruledOut
        .flatMap((each) => each.pairs)
        .map(([pair, most], index) => (
          <g key={index} className={styles.ruledOut}>
            {most > 0 && sketch([pair, most + 1], styles.forced)}
            <path d={crossStroke(...endsOf(layout, pair), radius * 0.42)} />
          </g>
        ))}
    </g>
  );
}
