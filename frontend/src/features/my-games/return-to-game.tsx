import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useOpenGames } from '../../play/use-open-games';
import { Icon } from '../../ui/icon';
import styles from './return-to-game.module.css';

/** A note that leads to an unfinished game: the one where others wait, or else the last played. */
export function ReturnToGame(): ReactNode {
  const { t } = useTranslation();
  const games = useOpenGames().data ?? [];
  const game = games.find(({ opponent }) => opponent === 'online') ?? games[0];
  if (!game) return null;
  return (
    <Link to={`/games/${game.id}`} className={styles.note}>
      {t('home.resume')}
      <Icon name="arrow" />
    </Link>
  );
}
