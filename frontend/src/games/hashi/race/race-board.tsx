import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import { countdownSeconds } from '@reverse-hangman/shared/games/hashi/terms';
import { use, useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTicking } from '../../../platform/hooks';
import { useLive } from '../../../platform/live/use-live';
import { useCue } from '../../../platform/sound';
import { shapeName } from '../../../play/board-shape';
import { Clock } from '../../../play/online/bar';
import { secondsLeft } from '../../../play/online/time-left';
import { Resign } from '../../../play/resign';
import { markerOf, needsYou } from '../../../play/seats';
import { OnlineContext } from '../../../play/stage';
import { useTapGuard } from '../../../play/tap-guard';
import { Spoken } from '../../../ui/notices';
import { BoardEditor } from '../editor/editor-view';
import type { SendMove } from '../editor/syncer';
import { Viewer } from '../editor/viewer';
import { useArrowsToBoard } from '../input/use-keys';
import type { RaceView } from './narration';
import styles from './race-board.module.css';

/** Three, two, one. It stays at one until the board has come. */
function Countdown({ deadline }: { deadline: string | null }): ReactNode {
  const { t } = useTranslation();
  const { serverTime } = useLive();
  const seconds = useTicking(() => {
    const now = serverTime();
    if (deadline === null || now === undefined) return countdownSeconds;
    return Math.min(countdownSeconds, Math.max(1, secondsLeft(deadline, now)));
  });
  useCue(seconds, 'hurry');
  return (
    <div className={styles.countdown}>
      <p role="timer" aria-label={t('hashi.race.countdown')}>
        <b key={seconds}>{seconds}</b>
      </p>
      <p>{t('hashi.start.pitch')}</p>
    </div>
  );
}

function Still({ race }: { race: RaceView }): ReactNode {
  const { t } = useTranslation();
  const [layout] = useState(() => layoutOf(race));
  return (
    <>
      {race.solution && <h2 className={styles.caption}>{t('hashi.race.solution')}</h2>}
      <Viewer layout={layout} counts={countsOf(layout, race.solution ?? race.bridges)} />
    </>
  );
}

interface RaceBoardProps {
  game: Pick<Game, 'deadline' | 'version'>;
  race: RaceView;
  storageKey: string;
  /** Without it, the board is only looked at. */
  send: SendMove | undefined;
}

/** The countdown, then the board, and in the end its solution. */
export function RaceBoard({ game, race, storageKey, send }: RaceBoardProps): ReactNode {
  useArrowsToBoard();
  if (race.phase === 'countdown') return <Countdown deadline={game.deadline} />;
  if (!send) return <Still race={race} />;
  return <BoardEditor view={race} version={game.version} storageKey={storageKey} send={send} />;
}

interface RaceBarProps {
  game: Game;
  race: RaceView;
  onResign: (seat: Seat) => void;
}

/** The time left, or the kind of board while no time runs, and the way to resign. */
export function RaceBar({ game, race, onResign }: RaceBarProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {race.phase === 'playing' ? (
        <Clock game={game} />
      ) : (
        <p className={styles.shape}>{shapeName(t, race)}</p>
      )}
      {needsYou(game) && <Resign game={game} onResign={onResign} />}
    </>
  );
}

interface RaceLayoutProps {
  title: string;
  /** The clock, and the way to resign. */
  bar: ReactNode;
  /** One sentence: what to do, or how it went. */
  prompt: string;
  /** Whose marker the prompt and the bridges are drawn with. */
  seat: Seat | undefined;
  standings: ReactNode;
  /** What there is to do for somebody who is done. */
  actions?: ReactNode;
  /** The board. It takes the room that the rest leaves. */
  children: ReactNode;
}

/** The layout of a race. Reactions lie over the standings, where they hide no island. */
export function RaceLayout(props: RaceLayoutProps): ReactNode {
  const prompt = useRef<HTMLParagraphElement>(null);
  const tapGuard = useTapGuard(props.prompt);
  const overlay = use(OnlineContext)?.overlay;

  // The finish takes away the board that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  }, [props.prompt]);

  return (
    <div className={styles.race} data-seat={markerOf(props.seat)}>
      <h1>
        <Spoken>{props.title}</Spoken>
      </h1>
      <div className={styles.side} {...tapGuard}>
        <div className={styles.head}>
          <div className={styles.bar} data-online={Boolean(overlay)}>
            {props.bar}
          </div>
          {props.standings}
          {overlay}
        </div>
        <p ref={prompt} tabIndex={-1} className={styles.prompt} aria-live="polite">
          {props.prompt}
        </p>
        {props.actions}
      </div>
      <div className={styles.board}>{props.children}</div>
    </div>
  );
}
