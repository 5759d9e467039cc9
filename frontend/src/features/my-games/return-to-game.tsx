import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Icon } from '../../ui/icon';
import styles from './my-games.module.css';
import { useOpenGames } from './queries';

/** A note that leads to the game last played, if it is unfinished. */
export function ReturnToGame(): ReactNode {
  const { t } = useTranslation();
  const game = useOpenGames().data?.[0];
  if (!game) return null;
  return (
    <Link to={`/games/${game.id}`} className={styles.note}>
      {t('home.resume')}
      <Icon name="arrow" />
    </Link>
  );
}
