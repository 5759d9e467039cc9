import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { leastSolveMs } from '@reverse-hangman/shared/games/hashi/terms';
import type { TFunction } from 'i18next';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../../platform/i18n/format';
import { contextOf } from '../../../play/challenges/board';
import { useMakeChallenge } from '../../../play/challenges/use-challenge';
import { WayOn } from '../../../play/challenges/way-on';
import { isOnDevice } from '../../../play/device/kept';
import { about } from '../../../play/seats';
import { timesOn, useBestTimes } from '../../../play/stats/use-stats';
import { useStartGame } from '../../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../../ui/button';
import { Problem } from '../../../ui/notices';
import { nextShape } from '../shape';
import { Share } from '../share';
import styles from './game.module.css';

/** In milliseconds. Null if the player has none yet, and undefined if there is nothing to say. */
export type Best = number | null | undefined;

/** The player's best time on such a board. Asked for early, it is the one from before this game. */
export function useBest({ id, view, yourSeats }: GameOf<'hashi'>): Best {
  const { data } = useBestTimes();
  const { width, height, difficulty, imported } = view;
  if (!data || !difficulty || imported || yourSeats.length === 0 || isOnDevice({ id }))
    return undefined;
  return timesOn(data, { width, height, difficulty })?.bestMs ?? null;
}

type Game = GameOf<'hashi'>;

/** Once the game is in the history, `best` may be its own time. */
function measure(t: TFunction, { view }: Game, timeMs: number, best: Best): string | null {
  if (view.hints > 0) return t('hashi.game.end.hinted', { count: view.hints });
  if (view.imported) return t('hashi.game.end.imported');
  if (view.pauses) return t('hashi.game.end.paused');
  if (timeMs < leastSolveMs(view)) return t('hashi.game.end.tooFast');
  if (best === undefined) return null;
  if (best === null || best === timeMs) return t('hashi.game.end.newBest');
  return t(`hashi.game.end.${timeMs < best ? 'beaten' : 'toBeat'}`, { time: formatTime(best) });
}

/** One click, and there is a link to the same board for a friend. */
function OfferBoard({ boardId }: { boardId: string }): ReactNode {
  const { t } = useTranslation();
  const { start, starting, problem } = useMakeChallenge();
  return (
    <ButtonRow>
      <Button
        look="quiet"
        busy={starting}
        onClick={() => start({ kind: 'hashi', settings: { boardId } })}
      >
        {t('challenge.offer', contextOf('hashi'))}
      </Button>
      {problem && <Problem code={problem} />}
    </ButtonRow>
  );
}

function Onward({ game: { id, view } }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { start, starting, problem } = useStartGame();
  return (
    <>
      <ButtonRow>
        <Button
          look="filled"
          busy={starting}
          onClick={() =>
            start({ kind: 'hashi', opponent: 'none', settings: { ...nextShape(view) } })
          }
        >
          {t('hashi.game.end.again')}
        </Button>
      </ButtonRow>
      {problem && <Problem code={problem} />}
      <div className={styles.actions}>
        {!isOnDevice({ id }) && (
          <ButtonLink look="quiet" to={`/games/${id}/replay`}>
            {t('lookBack.replay')}
          </ButtonLink>
        )}
        <Share view={view} />
        <ButtonLink look="quiet" to="/hashi">
          {t('hashi.game.end.other')}
        </ButtonLink>
      </div>
      {view.boardId && !isOnDevice({ id }) && <OfferBoard boardId={view.boardId} />}
    </>
  );
}

export function Ending({ game, best }: { game: Game; best: Best }): ReactNode {
  const { t } = useTranslation();
  const verdict = useRef<HTMLDivElement>(null);
  const { view } = game;
  const timeMs = view.racers[0]?.timeMs ?? null;
  const isBest =
    timeMs !== null &&
    timeMs >= leastSolveMs(view) &&
    view.hints === 0 &&
    !view.pauses &&
    best !== undefined &&
    timeMs <= (best ?? timeMs);

  // The end takes away the control that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) verdict.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <div ref={verdict} tabIndex={-1} className={styles.verdict}>
        {timeMs === null ? (
          <>
            {view.solution && (
              <h2>{t(view.unique ? 'hashi.game.end.solution' : 'hashi.game.end.oneSolution')}</h2>
            )}
            <p>{t('hashi.game.end.gaveUp', about(t, game, 0))}</p>
            {!view.solution && <p>{t('hashi.game.end.withheld')}</p>}
          </>
        ) : (
          <>
            <h2 data-tone={isBest ? 'glorious' : 'good'}>
              {t('hashi.game.end.solved', { time: formatTime(timeMs) })}
            </h2>
            <p>
              {game.yourSeats.length > 0
                ? measure(t, game, timeMs, best)
                : t('hashi.game.end.by', about(t, game, 0))}
            </p>
          </>
        )}
      </div>
      {game.challenge ? <WayOn game={game} board={game.challenge} /> : <Onward game={game} />}
    </>
  );
}
