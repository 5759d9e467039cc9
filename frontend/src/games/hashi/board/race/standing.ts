import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type { TFunction } from 'i18next';
import { about, type Seating } from '../../../../play/seats';
import { formatTime } from '../time';

export type RaceView = ViewOf<'hashi'>;

/** By place, and those without one last. Seats that share a place keep their order. */
export const byPlace = (racers: readonly Racer[]): [Seat, Racer][] =>
  [...racers.entries()].sort(
    ([, one], [, other]) => (one.place ?? racers.length + 1) - (other.place ?? racers.length + 1),
  );

/** A sentence about a racer who is done before the end. */
export function finishText(t: TFunction, game: Seating, seat: Seat, racer: Racer): string {
  const subject = about(t, game, seat);
  return racer.timeMs === null
    ? t('play.resigned', subject)
    : t('hashi.race.finished', { ...subject, place: racer.place, time: formatTime(racer.timeMs) });
}

/** How a racer did, once the race is over. */
export function markText(t: TFunction, { solution }: RaceView, racer: Racer): string {
  if (racer.timeMs !== null) return formatTime(racer.timeMs);
  if (racer.status === 'resigned') return t('hashi.race.resigned');
  if (!solution) return '';
  const bridges = solution.reduce((sum, { count }) => sum + count, 0);
  return t('hashi.race.correct', { correct: racer.correct, bridges });
}
