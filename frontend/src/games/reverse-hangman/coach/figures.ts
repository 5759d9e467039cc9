import type { TFunction } from 'i18next';

/** Only what is certain reads as 0% or 100%. */
export function chanceText(t: TFunction, chance: number): string {
  if (chance > 0 && chance < 0.01) return t('chance.tiny');
  if (chance < 1 && chance > 0.99) return t('chance.huge');
  return t('chance.exact', { chance });
}

/** The size of a gain or a loss, for a sentence that says which of the two it is. */
export function pointsText(t: TFunction, points: number): string {
  const size = Math.abs(points);
  return t('review.points', { count: Number(size.toFixed(size < 0.1 ? 2 : 1)) });
}
