import { difficulties } from '@reverse-hangman/shared/games/hashi/terms';
import { parseBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { limits } from '@reverse-hangman/shared/limits';
import { orThrow } from '@reverse-hangman/shared/result';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useConnection } from '../../../platform/api/use-connection';
import { Button, ButtonLink } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Loaded } from '../../../ui/loaded';
import { Page } from '../../../ui/page';
import { Narrow } from '../../../ui/panel';
import { Select } from '../../../ui/select';
import { Toggle } from '../../../ui/toggle';
import { BoardProblem } from '../board-problem';
import { NoBoard } from '../no-board';
import { ShapeFields } from '../board/shape-fields';
import { boardsPerPage, orderIn, printQuery, type Order } from './order';
import styles from './print.module.css';
import { Sheets, type Printed } from './sheets';

const counts = Array.from({ length: limits.boardsAtOnce }, (_count, less) => String(less + 1));

/** They stay as they are until others are asked for: coming back from printing draws none. */
function useDrawnBoards(order: Order): UseQueryResult<Printed[]> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['drawn-boards', order],
    queryFn: async () =>
      (await call((api) => api('POST /hashi/boards', { body: order }))).items.map(
        ({ boardId, solution }) => ({
          ...orThrow(parseBoardId(boardId)),
          difficulty: order.difficulty,
          bridges: solution,
        }),
      ),
    staleTime: Infinity,
  });
}

interface DeskProps {
  controls: ReactNode;
  /** All that goes on paper. */
  children: ReactNode;
}

function Desk({ controls, children }: DeskProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.desk}>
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
    <Desk controls={controls}>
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
    </Desk>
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
  // An ID does not hold its level, so a link may bring that along.
  const difficulty = difficulties.find((one) => one === address.get('difficulty')) ?? null;
  const controls = (
    <ButtonRow>
      <Button look="filled" onClick={() => print()}>
        {t('hashi.print.print')}
      </Button>
      <ButtonLink to="/hashi/print">{t('hashi.print.others')}</ButtonLink>
    </ButtonRow>
  );
  return (
    <Desk controls={controls}>
      <Sheets
        title={t('kinds.hashi')}
        boards={[{ ...board.value, difficulty, bridges: [] }]}
        perPage={1}
      />
    </Desk>
  );
}
