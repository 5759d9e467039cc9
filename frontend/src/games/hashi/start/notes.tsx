import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { shapeName } from '../board/shape-name';
import { formatTime } from '../board/time';
import { needsYou } from '../../../play/seats';
import { useOpenGames } from '../../../play/use-open-games';
import { timesOn, useBestTimes } from '../../../play/stats/use-best-times';
import { StickyLink } from '../../../ui/sticky-link';
import styles from './start.module.css';

/** Leads to the unfinished board that was played last. The daily one has its own entry. */
export function CarryOn(): ReactNode {
  const { t } = useTranslation();
  const game = useOpenGames().data?.find(
    (one) => one.kind === 'hashi' && !one.daily && needsYou(one),
  );
  if (!game) return null;
  const shape = shapeName(t, (game as GameOf<'hashi'>).view);
  const text = game.seats.length > 1 ? 'backToRace' : 'carryOn';
  return <StickyLink to={`/games/${game.id}`}>{t(`hashi.start.${text}`, { shape })}</StickyLink>;
}

export function BestTime({ shape }: { shape: Shape }): ReactNode {
  const { t } = useTranslation();
  const { data } = useBestTimes();
  const best = timesOn(data, shape)?.bestMs;
  const name = shapeName(t, shape);
  return (
    <p className={styles.best} aria-live="polite">
      {data &&
        (best === undefined
          ? t('hashi.start.noBest', { shape: name })
          : t('hashi.start.best', { shape: name, time: formatTime(best) }))}
    </p>
  );
}
