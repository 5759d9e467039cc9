import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import { spacedNumber } from '@reverse-hangman/shared/games/hashi/notation/board-number';
import type { TFunction } from 'i18next';
import { shapeName } from '../../../play/board-shape';
import { byPlace, markText, type RaceView } from './narration';

const laneLength = 5;

/** A bridge that reaches the far island only if the board was solved. */
function laneOf({ progress }: Racer): string {
  const built = Math.floor((progress * laneLength) / 100);
  return `🌴${'🟩'.repeat(built)}${'🟦'.repeat(laneLength - built)}🌴`;
}

/** A finished race from one seat. It names nobody, and has nothing of the solution. */
export function raceResultText(t: TFunction, view: RaceView, seat: Seat, link: string): string {
  const { racers, number } = view;
  const yours = at(racers, seat);
  const place = t('hashi.race.share.place', { place: yours.place, racers: racers.length });
  return [
    t('hashi.race.share.heading', { shape: shapeName(t, view) }),
    [place, markText(t, view, yours)].filter(Boolean).join(': '),
    ...byPlace(racers).map(([one, racer]) => `${laneOf(racer)}${one === seat ? '👈' : '▫️'}`),
    number
      ? t('hashi.race.share.tryNumber', { number: spacedNumber(number) })
      : t('hashi.race.share.try'),
    link,
  ].join('\n');
}
