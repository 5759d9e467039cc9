import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router';
import { useWarmUp } from '../../games/hashi/board/race/use-warm-up';
import { asMinutes } from '../../platform/i18n/minutes';
import { callBack } from '../../platform/live/call-back';
import { LostNotice } from '../../platform/live/lost-notice';
import { EntryProblem } from '../../play/entry-problem';
import { useStartGame } from '../../play/use-start-game';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { Mascot } from '../../ui/mascot';
import { Alert, Loading, Problem } from '../../ui/notices';
import { useTicking } from '../../ui/use-ticking';
import styles from './ranked.module.css';
import { pathFor, waitingPath } from './ranking';
import { useQueue } from './use-queue';

function Stopwatch(): ReactNode {
  const { t } = useTranslation();
  const [since] = useState(() => performance.now());
  const seconds = useTicking(() => Math.floor((performance.now() - since) / 1000));
  return (
    <p role="timer" aria-label={t('ranked.waited')} className={styles.stopwatch}>
      {asMinutes(seconds)}
    </p>
  );
}

function Paused({ seconds }: { seconds: number }): ReactNode {
  const { t } = useTranslation();
  const [endsAt] = useState(() => performance.now() + seconds * 1000);
  const left = useTicking(() => Math.max(Math.ceil((endsAt - performance.now()) / 1000), 0));
  return (
    <>
      <Alert text={t('queue.paused')} />
      <p role="timer">{t('queue.pausedFor', { time: asMinutes(left) })}</p>
    </>
  );
}

/** Whatever follows takes this page's place in the history: going back must not join the queue. */
export function Waiting({ kind }: { kind: RankedKind }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const goBack = (): void => void navigate(pathFor('/ranked', kind), { replace: true });
  const { status, problem, leave } = useQueue(kind, {
    onDropped: goBack,
    onMoved: (other) => void navigate(waitingPath(other), { replace: true }),
  });
  const computer = useStartGame({ replace: true });
  useWarmUp(kind);
  const gameId = status?.gameId;
  const tell = useEffectEvent(() => callBack(t('news.paired'), 'turn'));
  useEffect(() => {
    if (gameId) tell();
  }, [gameId]);
  if (gameId) return <Navigate to={`/games/${gameId}`} replace />;
  const pausedSeconds = status?.pausedSeconds ?? 0;
  const offersComputer = status?.offerComputer === true || problem === 'service-unavailable';

  return (
    <>
      {pausedSeconds > 0 && <Paused key={pausedSeconds} seconds={pausedSeconds} />}
      {problem === null && pausedSeconds === 0 && (
        <div className={styles.looking}>
          <Loading>{t(status?.status === 'waiting' ? 'ranked.looking' : 'ranked.joining')}</Loading>
          <Stopwatch />
        </div>
      )}
      {problem === 'service-unavailable' ? (
        <Alert text={t('ranked.unavailable')}>{t('site.retrying')}</Alert>
      ) : (
        problem && <EntryProblem code={problem} />
      )}
      {offersComputer ? (
        <div className={styles.note}>
          <p role="alert">{t('ranked.offer')}</p>
          <Button
            look="filled"
            busy={computer.starting}
            onClick={() =>
              leave(() =>
                computer.start({ kind, opponent: 'computer', settings: gameTraits[kind].ranked }),
              )
            }
          >
            {t('home.computer')}
          </Button>
          <CopyButton
            text={new URL(`.${pathFor('/ranked', kind)}`, document.baseURI).href}
            label={t('ranked.invite')}
          />
        </div>
      ) : (
        <Mascot mood="waiting" />
      )}
      {computer.problem && <Problem code={computer.problem} />}
      <Button onClick={() => leave(goBack)}>{t('site.cancel')}</Button>
      <LostNotice />
    </>
  );
}
