import type { Traits } from '../registry';
import { dailyShape, maxRacers } from './terms';

export const hashiTraits = {
  ranked: { width: 10, height: 10, difficulty: 'normal', playForPlaces: false },
  // A board's points are the minutes that it took.
  daily: { best: 'fewest', settings: { ...dailyShape } },
  challenge: true,
  race: { seats: maxRacers },
} satisfies Traits<'hashi'>;
