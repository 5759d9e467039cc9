import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useTranslation } from 'react-i18next';
import { useTitle } from '../ui/use-title';
import { seatToPlay } from './seats';

/** Who waits for others may be in another tab, so the title calls them back. */
export function useGameTitle(game: Game, page: string): void {
  const { t } = useTranslation();
  const called = game.opponent === 'online' && seatToPlay(game) !== undefined;
  useTitle(called ? t('play.yourTurn', { page }) : page);
}
