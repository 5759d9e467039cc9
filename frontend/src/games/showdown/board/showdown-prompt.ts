import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { TFunction } from 'i18next';
import { about, seatName, seatToPlay } from '../../../play/seats';

export function showdownPrompt(t: TFunction, game: Game): string {
  const seat = seatToPlay(game);
  return seat === undefined
    ? t('showdown.waiting', { name: seatName(t, game, game.toMove[0] ?? 0) })
    : t('showdown.choose', about(t, game, seat));
}
