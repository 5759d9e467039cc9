import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameOf, GameResult } from '@reverse-hangman/shared/contracts/game';
import { at, type Bridge } from '@reverse-hangman/shared/games/hashi/board';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type { TFunction } from 'i18next';
import { formatTime } from '../../../platform/i18n/format';
import { about, otherSeat, resultText, type Seating } from '../../../play/seats';
import type { PictureProps } from '../../../play/tiebreak';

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

/** What settled a tiebreak, if anybody won it. */
export function raceVerdict(
  t: TFunction,
  game: Seating,
  seat: Seat | null,
  { racers }: Pick<RaceView, 'racers'>,
): string | undefined {
  if (seat === null) return undefined;
  const [winner, loser] = [at(racers, seat), at(racers, otherSeat(seat))];
  const subject = about(t, game, seat);
  if (winner.timeMs !== null)
    return t('hashi.tiebreak.solved', { ...subject, time: formatTime(winner.timeMs) });
  const [most, fewest] = [winner.correct, loser.correct];
  return t(`hashi.tiebreak.${most === fewest ? 'coin' : 'correct'}`, { ...subject, most, fewest });
}

/** What a seat has set since it last started afresh, in order: the last word on a pair holds. */
export function bridgesSetBy(made: PictureProps<'hashi'>['moves'], seat: Seat): Bridge[] {
  const moves = made.filter((one) => one.seat === seat).map(({ move }) => move);
  return moves
    .slice(moves.findLastIndex(({ type }) => type === 'restart') + 1)
    .filter((move) => move.type === 'bridge');
}

type Race = GameOf<'hashi'>;

function endText(t: TFunction, game: Race, result: GameResult): string {
  const { racers } = game.view;
  const isTimeUp =
    !['resignation', 'called-off'].includes(result.reason) &&
    racers.every(({ timeMs }) => timeMs === null);
  if (!isTimeUp) return resultText(t, game, result);
  const [winner, another] = result.winners;
  const verdict =
    winner !== undefined && another === undefined
      ? t('hashi.race.mostCorrect', about(t, game, winner))
      : resultText(t, game, result);
  return t('hashi.race.timeUp', { verdict });
}

export function racePrompt(t: TFunction, game: Race): string {
  const { view, result, yourSeats } = game;
  if (result) return endText(t, game, result);
  if (view.phase === 'countdown') return t('hashi.race.ready');
  const [seat] = yourSeats;
  const racer = seat === undefined ? undefined : view.racers[seat];
  if (seat === undefined || !racer) return t('hashi.race.watching');
  if (racer.status !== 'playing')
    return `${finishText(t, game, seat, racer)} ${t('hashi.race.othersGoOn')}`;
  const done = view.racers.filter(({ status }) => status === 'solved').length;
  return done === 0 ? t('hashi.race.go') : t('hashi.race.goOn', { place: done + 1 });
}
