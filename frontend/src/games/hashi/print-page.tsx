import type { Board as Islands, Bridge } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { makeBoardId, parseBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import {
  parseBoardNumber,
  spacedNumber,
} from '@reverse-hangman/shared/games/hashi/notation/board-number';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import { difficulties, type Difficulty } from '@reverse-hangman/shared/games/hashi/terms';
import { limits } from '@reverse-hangman/shared/limits';
import { orThrow } from '@reverse-hangman/shared/result';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { shapeName } from '../../play/board-shape';
import { ShapeFields } from '../../play/shape-fields';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Select } from '../../ui/form';
import { Loaded } from '../../ui/notices';
import { Toggle } from '../../ui/options';
import { Narrow, Page } from '../../ui/page';
import { Board } from './board/drawing';
import styles from './print-page.module.css';
import { boardsPerPage, orderIn, printQuery, type Order } from './shape';
import { BoardProblem, NoBoard } from './start/open-board';

interface Printed extends Islands {
  difficulty: Difficulty | null;
  number: string | undefined;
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
        {board.number && (
          <span>{t('hashi.number.named', { number: spacedNumber(board.number) })}</span>
        )}{' '}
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
function Sheets({ title, boards, perPage }: SheetsProps): ReactNode {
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

const counts = Array.from({ length: limits.boardsAtOnce }, (_count, less) => String(less + 1));

/** They stay as they are until others are asked for: coming back from printing draws none. */
function useDrawnBoards(order: Order): UseQueryResult<Printed[]> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['drawn-boards', order],
    queryFn: async () =>
      (await call((api) => api('POST /hashi/boards', { body: order }))).items.map(
        ({ boardId, number, solution }) => ({
          ...orThrow(parseBoardId(boardId)),
          difficulty: order.difficulty,
          number,
          bridges: solution,
        }),
      ),
    staleTime: Infinity,
  });
}

interface PrintLayoutProps {
  controls: ReactNode;
  /** All that goes on paper. */
  children: ReactNode;
}

function PrintLayout({ controls, children }: PrintLayoutProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.layout}>
      <div className={styles.controls}>
        <Page title={t('hashi.print.title')} intro={t('hashi.print.intro')}>
          <Narrow>{controls}</Narrow>
        </Page>
      </div>
      <div className={styles.pile}>{children}</div>
    </div>
  );
}

function NewBoards(): ReactNode {
  const { t } = useTranslation();
  const [address, setAddress] = useSearchParams();
  const [withSolutions, setWithSolutions] = useState(false);
  const order = orderIn(address);
  const query = useDrawnBoards(order);
  const perPage = boardsPerPage(order);
  const change = (part: Partial<Order>): void =>
    setAddress(printQuery({ ...order, ...part }), { replace: true });

  const controls = (
    <>
      <ShapeFields shape={order} onChange={change} />
      <Select
        label={t('hashi.print.count')}
        values={counts}
        value={String(order.count)}
        labelOf={String}
        onChange={(count) => change({ count: Number(count) })}
      />
      <Toggle
        label={t('hashi.print.withSolutions')}
        on={withSolutions}
        toggle={() => setWithSolutions(!withSolutions)}
      />
      <ButtonRow>
        <Button look="filled" disabled={!query.data} onClick={() => print()}>
          {t('hashi.print.print')}
        </Button>
        <Button busy={query.isFetching} onClick={() => void query.refetch()}>
          {t('hashi.print.others')}
        </Button>
      </ButtonRow>
    </>
  );

  return (
    <PrintLayout controls={controls}>
      <Loaded query={query}>
        {(boards) => (
          <>
            <Sheets
              title={t('kinds.hashi')}
              boards={boards.map((board) => ({ ...board, bridges: [] }))}
              perPage={perPage}
            />
            {withSolutions && (
              <Sheets title={t('hashi.print.solutions')} boards={boards} perPage={perPage} />
            )}
          </>
        )}
      </Loaded>
    </PrintLayout>
  );
}

export default function PrintPage(): ReactNode {
  const { t } = useTranslation();
  const [address] = useSearchParams();
  const given = address.get('board');
  if (given === null) return <NewBoards />;

  const board = parseBoard(given);
  if (!board.ok) {
    return (
      <NoBoard>
        <BoardProblem {...board.refusal} />
      </NoBoard>
    );
  }
  // An ID does not hold its level or its number, so a link may bring them along.
  const difficulty = difficulties.find((one) => one === address.get('difficulty')) ?? null;
  const digits = address.get('number') ?? '';
  const number = parseBoardNumber(digits) ? digits : undefined;
  const controls = (
    <ButtonRow>
      <Button look="filled" onClick={() => print()}>
        {t('hashi.print.print')}
      </Button>
      <ButtonLink to="/hashi/print">{t('hashi.print.others')}</ButtonLink>
    </ButtonRow>
  );
  return (
    <PrintLayout controls={controls}>
      <Sheets
        title={t('kinds.hashi')}
        boards={[{ ...board.value, difficulty, number, bridges: [] }]}
        perPage={1}
      />
    </PrintLayout>
  );
}
