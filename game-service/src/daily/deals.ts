// A day's word follows from its seed and the dictionary. Once somebody has been dealt it, it is kept,
// so that a word which is blocked or listed later that day does not give the others another.
import { datesInPlay } from '@reverse-hangman/shared/games/daily';
import type { Deal } from '../challenges/dealer';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

interface DaysDeals extends Versioned {
  series: string;
  /** By date, for the one or two days that are in play. */
  deals: Record<string, Deal>;
}

export type KeepDeal = (series: string, date: string, draw: () => Promise<Deal>) => Promise<Deal>;

export function keepDeals(documents: Documents, now: () => number): KeepDeal {
  const kept = collectionIn<DaysDeals>(documents, {
    name: 'dailydeal',
    idOf: ({ series }) => series,
  });

  return async function keepDeal(series, date, draw): Promise<Deal> {
    const inPlay = datesInPlay(now());
    if (!inPlay.includes(date)) return draw();
    const before = await kept.load(series);
    if (before && date in before.deals) return before.deals[date];

    const deal = await draw();
    const current = Object.entries(before?.deals ?? {}).filter(([day]) => inPlay.includes(day));
    const isSaved = await kept.save({
      format: storedFormat,
      version: before ? before.version + 1 : 0,
      wakeAt: null,
      series,
      deals: { ...Object.fromEntries(current), [date]: deal },
    });
    return isSaved ? deal : keepDeal(series, date, draw);
  };
}
