import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import { useObstacle, type Obstacle } from '../../play/dictionaries/obstacles';
import type { Terms } from '../../play/room-form';
import { dictionaryIn } from '../../play/settings';

/** Why a room's words will not do. A game without words has no such trouble. */
export const useTermsObstacle = (
  { kind, settings }: Pick<Terms, 'kind' | 'settings'>,
  withComputer: boolean,
): Obstacle | undefined =>
  useObstacle(dictionaryIn(settings) ?? 'en', {
    kind: isWordGame(kind) ? kind : 'reverse-hangman',
    withComputer,
  });
