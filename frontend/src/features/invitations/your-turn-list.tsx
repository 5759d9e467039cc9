import type { WaitingGame } from '@reverse-hangman/shared/client/waiting-games';
import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { nameOf } from '../../play/players/names';
import { opponentIn } from '../../play/seats';
import { InvitationRow, Row, Rows } from '../../play/slow/rows';
import { TimeLeft } from '../../play/slow/time-left';
import { ButtonLink } from '../../ui/button';
import styles from './your-turn.module.css';

const mostShown = 3;

function GameRow({ game }: { game: WaitingGame }): ReactNode {
  const { t } = useTranslation();
  const opponent = opponentIn(game);
  return (
    <Row
      to={`/games/${game.id}`}
      player={opponent}
      headline={opponent ? isolate(nameOf(t, opponent)) : ''}
    >
      {t(`kinds.${game.kind}`)} · <TimeLeft until={game.deadline} />
    </Row>
  );
}

interface Props {
  games: WaitingGame[];
  received: Invitation[];
}

export default function YourTurnList({ games, received }: Props): ReactNode {
  const { t } = useTranslation();

  // However many games wait, an invitation is seen.
  const shownGames = games.slice(0, mostShown - Math.min(received.length, 1));
  const shownInvitations = received.slice(0, mostShown - shownGames.length);

  return (
    <section aria-label={t('slow.yourTurn')} className={styles.turns} data-turns>
      <div>
        <h2>{t('slow.yourTurn')}</h2>
        {games.length > shownGames.length && (
          <ButtonLink look="quiet" to="/my-games">
            {t('slow.allGames', { count: games.length })}
          </ButtonLink>
        )}
        {received.length > shownInvitations.length && (
          <ButtonLink look="quiet" to="/invitations">
            {t('slow.allInvitations', { count: received.length })}
          </ButtonLink>
        )}
      </div>
      <Rows>
        {shownGames.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
        {shownInvitations.map((invitation) => (
          <InvitationRow key={invitation.id} invitation={invitation} />
        ))}
      </Rows>
    </section>
  );
}
