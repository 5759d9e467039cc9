import type { Game } from '@reverse-hangman/shared/contracts/game';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { opponentIn } from '../../play/seats';
import { invitePath } from '../../play/slow/invitations';
import { NextGame } from '../../play/slow/turn-note';
import { ButtonLink, ButtonRow } from '../../ui/button';

/** The ways on from a finished game of an invitation. A rematch is a new invitation. */
export function AfterInvitation({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const opponent = opponentIn(game);
  const canRematch = opponent !== undefined && hasTrait(game.kind, 'slow');
  return (
    <ButtonRow>
      {game.days !== null && <NextGame game={game} />}
      {canRematch && (
        <ButtonLink to={invitePath({ ...game, rated: game.ranked }, opponent)}>
          {t('invite.rematch')}
        </ButtonLink>
      )}
      {!canRematch && (
        <ButtonLink look="quiet" to="/">
          {t('site.home')}
        </ButtonLink>
      )}
    </ButtonRow>
  );
}
