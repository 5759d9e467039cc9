import { difficulties, type Shape } from '@reverse-hangman/shared/games/hashi/terms';
import type { TFunction } from 'i18next';
import { shapeName } from '../../games/hashi/board/shape-name';
import type { Terms } from '../../play/room-form';

/** What a race's board is drawn to. A board that the host has given has no such settings. */
export function shapeIn({ settings: { width, height, difficulty } }: Terms): Shape | undefined {
  const known = difficulties.find((one) => one === difficulty);
  return known && typeof width === 'number' && typeof height === 'number'
    ? { width, height, difficulty: known }
    : undefined;
}

/** Undefined for a game without a board. */
export function boardName(t: TFunction, terms: Terms): string | undefined {
  if (terms.kind !== 'hashi') return undefined;
  const shape = shapeIn(terms);
  return shape ? shapeName(t, shape) : t('terms.ownBoard.name');
}
