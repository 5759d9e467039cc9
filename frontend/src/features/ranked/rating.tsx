import type { Profile, Rating } from '@reverse-hangman/shared/contracts/ratings';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { Spoken } from '../../ui/notices';
import styles from './ranked.module.css';

export function useProfile(id: string): UseQueryResult<Profile> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['profile', id],
    queryFn: () => call((api) => api('GET /players/:id', { id })),
    gcTime: 0,
  });
}

export function RatingFigure({ rating, provisional }: Rating): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {Math.round(rating)}
      {provisional && (
        <>
          <span aria-hidden>{t('ranked.provisionalMark')}</span>
          <Spoken> {t('ranked.provisional')}</Spoken>
        </>
      )}
    </>
  );
}

interface RatingNoteProps {
  label: string;
  rating: Rating;
  /** For games that are not ranked ones. */
  context?: 'solo';
}

/** A rating on a note, with what it rests on. */
export function RatingNote({ label, rating, context }: RatingNoteProps): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.note}>
      {label}{' '}
      <b>
        <RatingFigure {...rating} />
      </b>{' '}
      {t('ranked.games', { count: rating.games, context })}{' '}
      {rating.provisional && <small>{t('ranked.provisionalNote')}</small>}
    </p>
  );
}
