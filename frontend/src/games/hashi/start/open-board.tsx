import type { NewGameInput } from '@reverse-hangman/shared/contracts/game';
import { makeBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import type { Finding } from '@reverse-hangman/shared/games/hashi/notation/fault';
import type { GivenBoard } from '@reverse-hangman/shared/games/hashi/notation/given-board';
import { boardFaults, maxImportedSide } from '@reverse-hangman/shared/games/hashi/terms';
import { limits } from '@reverse-hangman/shared/limits';
import type { Fault, ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NavigateOptions } from 'react-router';
import { orOnDevice } from '../../../play/device/fall-back';
import { useStart, type Starter } from '../../../play/use-start-game';
import { ButtonLink, ButtonRow } from '../../../ui/button';
import { Alert, Problem } from '../../../ui/notices';
import { Mascot, Page } from '../../../ui/page';

interface BoardProblemProps {
  code: ProblemCode;
  reason?: Fault;
  finding?: Finding;
}

/** Why a board was not taken, by this browser or by the server. */
export function BoardProblem({ code, reason, finding }: BoardProblemProps): ReactNode {
  const { t } = useTranslation();
  const fault = boardFaults.find((one) => one === reason);
  if (!fault) return <Problem code={code} />;
  return (
    <Alert text={t(`hashi.faults.${fault}`, { most: maxImportedSide })}>
      {finding && t(`hashi.findings.${finding.about}`, { replace: finding })}
    </Alert>
  );
}

/** For a link whose board cannot be had. `children` say why. */
export function NoBoard({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('hashi.start.link.title')} intro={t('hashi.start.link.text')}>
      {children}
      <Mascot mood="sorry" />
      <ButtonRow>
        <ButtonLink look="filled" to="/hashi">
          {t('hashi.start.link.wayOn')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}

/** What the server takes as `boardId`. */
export const idOf = (given: GivenBoard): string =>
  'number' in given ? given.number : makeBoardId(given.board);

const aloneOn = (boardId: string): NewGameInput => ({
  kind: 'hashi',
  opponent: 'none',
  settings: { boardId },
});

/** Goes to the player's unfinished game alone on the board with that ID or number, or else to a new one. */
export const useStartBoard = (options?: NavigateOptions): Starter<string> =>
  useStart(
    async (api, boardId: string, key) => {
      const { items } = await api('GET /games', { query: { limit: limits.pageSize } });
      const game =
        items.find(
          ({ opponent, view }) =>
            opponent === 'none' && [view.boardId, view.number].includes(boardId),
        ) ??
        (await api('POST /games', {
          body: aloneOn(boardId),
          key,
        }));
      return `/games/${game.id}`;
    },
    options,
    (boardId, asked) => orOnDevice(aloneOn(boardId), asked),
  );
