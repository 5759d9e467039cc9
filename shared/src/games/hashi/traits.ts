import type { Traits } from '../traits';

export const hashiTraits = {
  ranked: { width: 10, height: 10, difficulty: 'normal', playForPlaces: false },
  // A board's points are the minutes that it took.
  daily: { best: 'fewest' },
} satisfies Traits<'hashi'>;
