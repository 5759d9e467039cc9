import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Icon } from '../../ui/icon';
import styles from './my-games.module.css';

interface GameCardProps {
  game: Pick<Game, 'id' | 'kind' | 'opponent' | 'seats' | 'startedAt'>;
  headline: string;
  score?: number[] | null;
}

export function GameCard({ game, headline, score }: GameCardProps): ReactNode {
  const { t } = useTranslation();
  const level = game.seats.find((team) => team.computer)?.computer;
  const against = t(`myGames.against.${game.opponent}`, { level: level && t(`levels.${level}`) });

  return (
    <Link to={`/games/${game.id}`} className={styles.card}>
      <span>
        <strong>{headline}</strong>
        <small>{t('myGames.line', { kind: t(`kinds.${game.kind}`), against })}</small>
        <small>{t('myGames.when', { when: new Date(game.startedAt) })}</small>
      </span>
      {score && <b>{score.join(' – ')}</b>}
      <Icon name="arrow" />
    </Link>
  );
}
