import type { TFunction } from 'i18next';

export const asNumber = (t: TFunction, value: number): string => t('charts.number', { value });

export const asPercent = (t: TFunction, value: number): string => t('charts.percent', { value });

/** Short enough for an axis: 12,000 is 12K. */
export const asCompact = (t: TFunction, value: number): string =>
  value < 10_000 ? String(value) : t('charts.compact', { value });

export const totalOf = (items: { count: number }[]): number =>
  items.reduce((sum, { count }) => sum + count, 0);
