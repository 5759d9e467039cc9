import type { Difficulty } from '@reverse-hangman/shared/games/hashi/terms';
import type { Board as Islands, Bridge } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { makeBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Board } from '../board/board';
import { shapeName } from '../board/shape-name';
import styles from './print.module.css';

export interface Printed extends Islands {
  difficulty: Difficulty | null;
  bridges: Bridge[];
}

function Figure({ board, number }: { board: Printed; number: number | undefined }): ReactNode {
  const { t } = useTranslation();
  const layout = layoutOf(board);
  const shape = shapeName(t, board);
  return (
    <figure>
      <Board plain layout={layout} counts={countsOf(layout, board.bridges)} />
      <figcaption>
        <strong>{number ? t('hashi.print.numbered', { number, shape }) : shape}</strong>{' '}
        <small>{makeBoardId(board)}</small>
      </figcaption>
    </figure>
  );
}

interface SheetsProps {
  title: string;
  boards: Printed[];
  perPage: number;
}

/** Pages of paper, as they will be printed. */
export function Sheets({ title, boards, perPage }: SheetsProps): ReactNode {
  const firsts = [...boards.keys()].filter((index) => index % perPage === 0);
  return firsts.map((first) => (
    <div key={first} className={styles.sheet}>
      <h2>{title}</h2>
      <div data-boards={Math.min(perPage, boards.length)}>
        {boards.slice(first, first + perPage).map((board, index) => (
          <Figure
            key={index}
            board={board}
            number={boards.length > 1 ? first + index + 1 : undefined}
          />
        ))}
      </div>
    </div>
  ));
}
