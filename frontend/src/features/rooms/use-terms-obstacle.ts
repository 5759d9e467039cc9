import { useObstacle, type Obstacle } from '../../dictionaries/obstacles';
import { dictionaryIn, isWordGame } from '../../play/settings';
import type { Terms } from './settings';

/** Why a room's words will not do. A game without words has no such trouble. */
export const useTermsObstacle = (
  { kind, settings }: Terms,
  withComputer: boolean,
): Obstacle | undefined =>
  useObstacle(dictionaryIn(settings) ?? 'en', {
    kind: isWordGame(kind) ? kind : 'reverse-hangman',
    withComputer,
  });
