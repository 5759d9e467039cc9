import { codeOf, isPassing } from '@reverse-hangman/shared/client/retry';
import type { QueueStatus } from '@reverse-hangman/shared/contracts/queue';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { useTicking, useTimeout } from '../../platform/hooks';
import { formatTime } from '../../platform/i18n/format';
import { callBack } from '../../platform/live/call-back';
import { useWatch } from '../../platform/live/use-live';
import { usePreload } from '../../play/manifest';
import { LostNotice } from '../../play/online/lost-notice';
import { EntryProblem } from '../../play/open-games';
import { useStartGame } from '../../play/use-start-game';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy';
import { Alert, Loading, Problem } from '../../ui/notices';
import { Mascot } from '../../ui/page';
import { Meanwhile } from './meanwhile';
import styles from './ranked.module.css';
import { pathFor, waitingPath } from './ranking';

interface Queue {
  /** Undefined until it is known, and while the player's place is for another game. */
  status: QueueStatus | undefined;
  /** Why the player has no place. One that may pass is tried again. */
  problem: ProblemCode | null;
  /** `then` is not called if an opponent was found at the last moment. */
  leave: (then: () => void) => void;
}

const retryMs = 3000;

/** One line for joining and leaving, so that neither overtakes the other. */
const scope = { id: 'queue' };

/**
 * Holds a place in the queue for as long as the component is there. A player has one place, so
 * another tab or device can give it up, or move it to another game.
 */
function useQueue(
  kind: RankedKind,
  { onDropped, onMoved }: { onDropped: () => void; onMoved: (kind: RankedKind) => void },
): Queue {
  const { call } = useConnection();
  const [status, setStatus] = useState<QueueStatus>();
  const [refusal, setRefusal] = useState<Error | null>(null);
  const meansToWait = useRef(true);
  const hadPlace = useRef(false);
  const joining = useMutation({
    mutationFn: () => call((api) => api('POST /queue', { body: { kind } })),
    onSettled: (_answer, error) => setRefusal(error),
    scope,
  });
  const leaving = useMutation({ mutationFn: () => call((api) => api('DELETE /queue')), scope });

  function join(): void {
    if (meansToWait.current) joining.mutate();
  }

  // The first word of a watch is `idle`, and so is the first after a restart of the server.
  useWatch({ queue: true }, (message) => {
    if (message.type !== 'queue') return;
    const { queue } = message;
    setStatus(queue);
    if (message.dropped && meansToWait.current) onDropped();
    else if (queue.kind === kind) hadPlace.current = true;
    else if (queue.kind && hadPlace.current) onMoved(queue.kind);
    else if (queue.status !== 'matched' && queue.pausedSeconds === 0) join();
  });

  useTimeout(join, refusal && isPassing(codeOf(refusal)) ? retryMs : null, refusal);
  useTimeout(join, status?.pausedSeconds ? status.pausedSeconds * 1000 : null, status);

  function problem(): ProblemCode | null {
    if (status?.kind === kind) return null;
    if (status?.status === 'matched') return 'already-playing';
    return refusal && codeOf(refusal);
  }

  return {
    status: status?.kind && status.kind !== kind ? undefined : status,
    problem: problem(),
    leave(then) {
      meansToWait.current = false;
      // Should this fail, the end of the watch gives up the place all the same.
      leaving.mutate(undefined, {
        onSettled: (answer) =>
          answer?.status === 'matched' && answer.kind === kind ? setStatus(answer) : then(),
      });
    },
  };
}

function Stopwatch(): ReactNode {
  const { t } = useTranslation();
  const [since] = useState(() => performance.now());
  const seconds = useTicking(() => Math.floor((performance.now() - since) / 1000));
  return (
    <p role="timer" aria-label={t('ranked.waited')} className={styles.stopwatch}>
      {formatTime(seconds * 1000)}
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
      <p role="timer">{t('queue.pausedFor', { time: formatTime(left * 1000) })}</p>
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
  usePreload(kind);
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
      {offersComputer && <Meanwhile kind={kind} />}
      {computer.problem && <Problem code={computer.problem} />}
      <Button onClick={() => leave(goBack)}>{t('site.cancel')}</Button>
      <LostNotice />
    </>
  );
}
