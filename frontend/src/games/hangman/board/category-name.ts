import { categories } from '@reverse-hangman/shared/games/hangman/terms';
import type { TFunction } from 'i18next';

/** A category that the site has no name for goes by its id. */
export function categoryName(t: TFunction, id: string): string {
  const known = categories.find((category) => category === id);
  return known ? t(`hangman.categories.${known}`) : id;
}
