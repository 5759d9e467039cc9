import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../ui/button';
import { ButtonRow } from '../ui/button-row';

/** Only Reverse Hangman has a coach. */
export function ReviewLink({ game: { id, kind } }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  if (kind !== 'reverse-hangman') return null;
  return <ButtonLink to={`/games/${id}/review`}>{t('lookBack.review')}</ButtonLink>;
}

export function ReplayLink({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonLink look="quiet" to={`/games/${game.id}/replay`}>
      {t('lookBack.replay')}
    </ButtonLink>
  );
}

/** The ways to go over a finished game again. */
export function LookBack({ game, children }: { game: Game; children?: ReactNode }): ReactNode {
  return (
    <ButtonRow>
      <ReviewLink game={game} />
      <ReplayLink game={game} />
      {children}
    </ButtonRow>
  );
}
