import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import { lazy, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTicking } from '../../../platform/hooks';
import { formatTime } from '../../../platform/i18n/format';
import { useLive } from '../../../platform/live/use-live';
import { useCue } from '../../../platform/sound';
import { shapeName } from '../../../play/board-shape';
import { captionOf } from '../../../play/challenges/board';
import { about, resultCue } from '../../../play/seats';
import { useTapGuard } from '../../../play/tap-guard';
import type { GameScreenProps } from '../../../play/use-table';
import { Confetti } from '../../../ui/confetti';
import { Icon } from '../../../ui/icon';
import { useTitle } from '../../../ui/page';
import { forgetBoard } from '../editor/saved';
import { Viewer } from '../editor/viewer';
import { BoardNumber } from '../number';
import { elapsedSince } from './elapsed';
import { Ending, useBest, type Best } from './ending';
import styles from './game.module.css';
import { Paused } from './pause';
import { Playing } from './playing';

/** A game that is over, or somebody else's. */
function ViewOnly({ game, best }: { game: GameOf<'hashi'>; best: Best }): ReactNode {
  const { t } = useTranslation();
  const { view, result } = game;
  const [layout] = useState(() => layoutOf(view));
  const tapGuard = useTapGuard(game.status);
  const bridges = result?.reason === 'solved' ? view.bridges : (view.solution ?? view.bridges);

  return (
    <>
      <div className={styles.board}>
        <Viewer layout={layout} counts={countsOf(layout, bridges)} />
      </div>
      <div className={styles.side} {...tapGuard}>
        {result ? (
          <Ending game={game} best={best} />
        ) : (
          <p>{t('hashi.game.watching', about(t, game, 0))}</p>
        )}
      </div>
    </>
  );
}

function Timer({ game, best }: { game: GameOf<'hashi'>; best: Best }): ReactNode {
  const { t } = useTranslation();
  const live = useLive();
  const isLost = useSyncExternalStore(live.subscribe, live.isLost);
  const time = useTicking(() => {
    const { pausedAt } = game.view;
    const server = pausedAt ? Date.parse(pausedAt) : live.serverTime();
    const clocks = { server, device: isLost ? Date.now() : undefined };
    const elapsed = elapsedSince(game.view.beganAt ?? game.startedAt, clocks);
    return elapsed === null ? '–:––' : formatTime(elapsed);
  });

  return (
    <div className={styles.timer}>
      <p role="timer" aria-label={t('hashi.game.time')}>
        <Icon name="clock" />
        {time}
      </p>
      {typeof best === 'number' && !game.view.pauses && (
        <small>{t('hashi.game.best', { time: formatTime(best) })}</small>
      )}
    </div>
  );
}

function Body({ game, best }: { game: GameOf<'hashi'>; best: Best }): ReactNode {
  if (game.view.phase === 'paused') return <Paused game={game} />;
  if (game.status === 'over' || game.yourSeats.length === 0)
    return <ViewOnly game={game} best={best} />;
  return <Playing game={game} />;
}

/** A game with one seat, for its player and for anybody who watches. */
function Alone({ loaded: game, ending }: GameScreenProps<'hashi'>): ReactNode {
  const { t } = useTranslation();
  const { id, view } = game;
  const isOver = game.status === 'over';
  const [wasOver] = useState(isOver);
  const best = useBest(game);
  const title = game.challenge
    ? captionOf(t, game.kind, game.challenge).caption
    : t(game.daily ? 'hashi.game.daily' : 'kinds.hashi');
  useTitle(`${title}, ${shapeName(t, view)}`);
  useEffect(() => {
    if (isOver) forgetBoard(id);
  }, [isOver, id]);

  useCue(game.status, game.result ? resultCue(game, game.result) : undefined);

  const confetti = !wasOver && game.result?.reason === 'solved' && <Confetti />;
  if (isOver && ending) {
    return (
      <>
        {confetti}
        {ending}
      </>
    );
  }
  return (
    <div className={styles.screen}>
      {confetti}
      <div className={styles.header}>
        <div>
          <h1>
            {title} <small>{shapeName(t, view)}</small>
          </h1>
          <BoardNumber number={view.number} />
        </div>
        {!isOver && <Timer game={game} best={best} />}
      </div>
      <Body game={game} best={best} />
    </div>
  );
}

const RaceScreen = lazy(() => import('../race/race-screen'));

export default function GameScreen(props: GameScreenProps<'hashi'>): ReactNode {
  return props.loaded.seats.length > 1 ? <RaceScreen {...props} /> : <Alone {...props} />;
}
