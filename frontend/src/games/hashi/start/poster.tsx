import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import { useMemo, type ReactNode } from 'react';
import { Board } from '../board/drawing';
import { sketchOf } from '../board/sketch';
import styles from './start.module.css';

// prettier-ignore
const halfSolved = sketchOf(
  '2-3===4 1',
  '|     H |',
  '| 2===6 3',
  '|     |  ',
  '4===4-3  ',
  '|        ',
  '1   2 3 2',
);

export function Poster(): ReactNode {
  return (
    <div aria-hidden className={styles.poster}>
      <Board {...halfSolved} />
    </div>
  );
}

/** A finished game's solution, if that may be shown. */
export function Solution({ game }: { game: Game }): ReactNode {
  const { view } = game as GameOf<'hashi'>;
  const layout = useMemo(() => layoutOf(view), [view]);
  return <Board layout={layout} counts={countsOf(layout, view.solution ?? [])} />;
}
