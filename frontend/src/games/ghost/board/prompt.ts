import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { TFunction } from 'i18next';
import { about } from '../../../play/seats';

/** Whose turn it is in a round of Ghost, and what they should do. */
export function ghostPrompt(t: TFunction, game: Game, fragment: string): string {
  const subject = about(t, game, game.toMove[0] ?? 0);
  return t(fragment === '' ? 'ghost.prompt.open' : 'ghost.prompt.add', subject);
}
