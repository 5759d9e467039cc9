import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../ui/button';
import { ButtonRow } from '../ui/button-row';

/** The ways to go over a finished game again. */
export function LookBack({ game: { id, kind } }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonRow>
      {kind === 'reverse-hangman' && (
        <ButtonLink to={`/games/${id}/review`}>{t('lookBack.review')}</ButtonLink>
      )}
      <ButtonLink look="quiet" to={`/games/${id}/replay`}>
        {t('lookBack.replay')}
      </ButtonLink>
    </ButtonRow>
  );
}
