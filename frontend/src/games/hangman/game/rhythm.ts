import type { TFunction } from 'i18next';
import type { Rhythm } from '../../../play/table';
import { readingMs, speechIn } from '../villain/speech';

/** The villain leaves each of his lines up for as long as it takes to read. */
export const rhythmFor = (t: TFunction): Rhythm<'hangman'> => ({
  pauseAfter(game) {
    const speech = speechIn(t, game);
    return speech ? readingMs(speech) : 400;
  },
});
