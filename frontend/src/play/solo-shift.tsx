import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useConnection } from '../platform/api/use-connection';
import { shiftOf } from './players/shift';
import styles from './solo-shift.module.css';

/** History hears of a game a moment after its end. An older game is not among the latest changes. */
const looks = { most: 5, everyMs: 800, changes: 10 };

interface SoloShiftProps {
  gameId: string;
  playerId: string;
}

/** What a game against the computer did to its player's solo rating. */
export default function SoloShift({ gameId, playerId: id }: SoloShiftProps): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const { data: change } = useQuery({
    queryKey: ['solo-shift', gameId],
    async queryFn() {
      const asked = { id, query: { limit: looks.changes } };
      const { items } = await call((api) => api('GET /players/:id/ratings/solo', asked));
      return items.find((one) => one.gameId === gameId) ?? null;
    },
    refetchInterval: ({ state }) =>
      state.data === null && state.dataUpdateCount < looks.most && looks.everyMs,
  });

  return (
    <p className={styles.shift} aria-live="polite">
      {change && <Link to={`/players/${id}`}>{t('solo.shift', { ...shiftOf(change) })}</Link>}
    </p>
  );
}
