import {
  parseGivenBoard,
  type GivenBoard,
} from '@reverse-hangman/shared/games/hashi/notation/given-board';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'react-router';
import { useTimeout } from '../../../platform/hooks';
import { Button } from '../../../ui/button';
import { Loading, Problem } from '../../../ui/notices';
import { Page } from '../../../ui/page';
import { BoardProblem, idOf, NoBoard, useStartBoard } from './open-board';

/** The game takes this page's place in the history, so going back or reloading starts no other. */
function Opening({ given }: { given: GivenBoard }): ReactNode {
  const { t } = useTranslation();
  const { start, problem, reason } = useStartBoard({ replace: true });
  const open = (): void => start(idOf(given));
  const { width, height } = 'board' in given ? given.board : given.shape;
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
    <Page title={t('hashi.start.link.opening', { width, height })}>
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
  const given = parseGivenBoard(/:|^\d{9,}[/.]*$/.test(id) ? id.replace(/[/.]+$/, '') : id + hash);
  if (given.ok) return <Opening given={given.value} />;
  return (
    <NoBoard>
      <BoardProblem {...given.refusal} />
    </NoBoard>
  );
}
