import type { Board } from '@reverse-hangman/shared/games/hashi/board';
import { makeBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'react-router';
import { useTimeout } from '../../../platform/hooks';
import { Button } from '../../../ui/button';
import { Loading, Problem } from '../../../ui/notices';
import { Page } from '../../../ui/page';
import { BoardProblem, NoBoard, useStartBoard } from './open-board';

/** The game takes this page's place in the history, so going back or reloading starts no other. */
function Opening({ board }: { board: Board }): ReactNode {
  const { t } = useTranslation();
  const { start, problem, reason } = useStartBoard({ replace: true });
  const open = (): void => start(makeBoardId(board));
  // A page that is left or mounted anew at once must not have started anything.
  useTimeout(open, 0);

  if (problem === 'invalid-board') {
    return (
      <NoBoard>
        <BoardProblem code={problem} reason={reason} />
      </NoBoard>
    );
  }
  return (
    <Page title={t('hashi.start.link.opening', { width: board.width, height: board.height })}>
      {problem ? (
        <Problem code={problem}>
          <Button look="quiet" onClick={open}>
            {t('site.retry')}
          </Button>
        </Problem>
      ) : (
        <Loading>{t('hashi.start.checking')}</Loading>
      )}
    </Page>
  );
}

export default function SharedBoardPage(): ReactNode {
  const id = useParams()['*'] ?? '';
  // A seed has a "#" where an ID has its ":".
  const { hash } = useLocation();
  const board = parseBoard(id.includes(':') ? id.replace(/[/.]+$/, '') : id + hash);
  if (board.ok) return <Opening board={board.value} />;
  return (
    <NoBoard>
      <BoardProblem {...board.refusal} />
    </NoBoard>
  );
}
