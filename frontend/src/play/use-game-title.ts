import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useTranslation } from 'react-i18next';
import { useCue } from '../platform/sound/use-cue';
import { useTitle } from '../ui/use-title';
import { seatToPlay } from './seats';

/** Who waits for others may be in another tab, so the title and a sound call them back. */
export function useGameTitle(game: Game, page: string): void {
  const { t } = useTranslation();
  const called = game.opponent === 'online' && seatToPlay(game) !== undefined;
  useCue(String(called), called ? 'turn' : undefined);
  useTitle(called ? t('play.yourTurn', { page }) : page);
}
