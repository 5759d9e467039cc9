import type { DailyChallenge } from '@reverse-hangman/shared/contracts/daily';
import { dailyKinds, type DailyKind } from '@reverse-hangman/shared/games/daily';
import { dailyShape } from '@reverse-hangman/shared/games/hashi/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { dailyDate } from '../../platform/i18n/format';
import { KindSwitch, useKind } from '../../play/kind-options';
import { useManifest } from '../../play/manifest';
import { useGame } from '../../play/use-game';
import { useStart } from '../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Loaded, Problem } from '../../ui/notices';
import { Mascot, Narrow, Page } from '../../ui/page';
import { useChallenge, wordingOf } from './challenge';
import DailyEnding from './daily-ending';
import styles from './daily.module.css';
import { Standing } from './standing';

const lessonPath = (kind: DailyKind): string =>
  kind === 'reverse-hangman' ? '/tutorial' : `/${kind}/rules`;

interface InvitationProps {
  challenge: DailyChallenge;
  /** A picture of its game. */
  children: ReactNode;
}

/** Today's challenge, for somebody who has not begun it. */
function Invitation({ challenge, children }: InvitationProps): ReactNode {
  const { t } = useTranslation();
  const wording = wordingOf(challenge.kind);
  const { start, starting, problem } = useStart(
    async (api, kind: DailyKind) => `/games/${(await api('POST /daily/:kind', { kind })).id}`,
    { replace: true },
  );

  return (
    <Page title={t('daily.title', wording)} intro={dailyDate(t, challenge.date)}>
      <Narrow>
        {children}
        <p>{t('daily.intro', { ...wording, ...dailyShape })}</p>
        <ButtonRow>
          <Button look="filled" busy={starting} onClick={() => start(challenge.kind)}>
            {t('daily.play', wording)}
          </Button>
          <ButtonLink look="quiet" to={lessonPath(challenge.kind)}>
            {t('home.tutorial')}
          </ButtonLink>
        </ButtonRow>
        {problem && <Problem code={problem} />}
        <Standing challenge={challenge} />
      </Narrow>
    </Page>
  );
}

function Finished({ gameId, date }: { gameId: string; date: string }): ReactNode {
  const query = useGame(gameId);
  return <Loaded query={query}>{(game) => <DailyEnding game={game} date={date} />}</Loaded>;
}

export default function DailyPage(): ReactNode {
  const kind = useKind(dailyKinds);
  const query = useChallenge(kind);
  const Poster = useManifest(kind).daily?.Poster;
  return (
    <>
      <div className={styles.tabs}>
        <KindSwitch kinds={dailyKinds} />
      </div>
      <Loaded query={query}>
        {(challenge) => {
          const { status, gameId, date } = challenge;
          if (gameId === null)
            return (
              <Invitation key={challenge.kind} challenge={challenge}>
                {Poster ? <Poster /> : <Mascot mood="waiting" />}
              </Invitation>
            );
          if (status === 'over') return <Finished gameId={gameId} date={date} />;
          return <Navigate to={`/games/${gameId}`} replace />;
        }}
      </Loaded>
    </>
  );
}
