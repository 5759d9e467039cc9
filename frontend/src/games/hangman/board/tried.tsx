import type { ReactNode } from 'react';
import { GuessRow } from '../../../play/board/guess-row';
import { marksOf } from '../../../play/board/marks';
import type { HangmanView } from '../game/game';
import styles from './board.module.css';
import { Markers } from './markers';

/** The used letters in their order, where a keyboard would only be in the way. */
export function Tried({ view }: { view: HangmanView }): ReactNode {
  const marks = marksOf(view);
  return (
    <Markers>
      <GuessRow
        marks={marks}
        language={view.language}
        className={styles.tried}
        data-many={marks.size > 12}
      />
    </Markers>
  );
}
