import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PlayerName } from '../../play/players/player-name';
import { shiftOf } from '../../play/players/shift';
import { opponentIn } from '../../play/seats';
import { ButtonLink, ButtonRow } from '../../ui/button';
import styles from './ranked.module.css';
import { pathFor, waitingPath } from './ranking';
import { useRatingChanges } from './use-rating-changes';

function RatingChanges({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { data: changes, error } = useRatingChanges(game);

  return (
    <div role="status" className={styles.changes}>
      {!changes && game.yourSeats.length > 0 && (
        <small>{t(error ? `problems.${codeOf(error)}` : 'ranked.counting')}</small>
      )}
      {changes?.length === 0 && <small>{t('queue.notRated')}</small>}
      {changes?.length === 1 && opponentIn(game)?.bot && <small>{t('bots.rated')}</small>}
      {game.seats.map(({ players: [player] }, seat) => {
        const change = changes?.find(({ playerId }) => playerId === player?.id);
        if (!player || !change) return null;
        const shift = shiftOf(change);
        return (
          <p key={seat} data-seat={seat}>
            <Link to={`/players/${change.playerId}`}>
              <PlayerName player={player} />
            </Link>{' '}
            <b>{t('ranked.difference', { ...shift })}</b> {t('ranked.shift', { ...shift })}
          </p>
        );
      })}
    </div>
  );
}

function ToQueue({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const played = game.yourSeats.length > 0;
  return (
    <ButtonRow>
      <ButtonLink
        look="filled"
        to={played ? waitingPath(game.kind) : pathFor('/ranked', game.kind)}
      >
        {t(played ? 'ranked.again' : 'ranked.play')}
      </ButtonLink>
      <ButtonLink look="quiet" to={pathFor('/leaderboard', game.kind)}>
        {t('leaderboard.title')}
      </ButtonLink>
    </ButtonRow>
  );
}

interface AfterRankedProps {
  game: Game;
  /** The ways on from a game that did not come from the queue. */
  children?: ReactNode;
}

/** What a ranked game did to both ratings, and the way to the next. */
export function AfterRanked({ game, children }: AfterRankedProps): ReactNode {
  return (
    <>
      {game.result?.reason !== 'called-off' && <RatingChanges game={game} />}
      {children ?? <ToQueue game={game} />}
    </>
  );
}
