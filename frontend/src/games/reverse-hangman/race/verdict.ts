import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { TFunction } from 'i18next';
import type { RaceView } from '../../hashi/board/race/standing';
import { formatTime } from '../../hashi/board/time';
import { about, otherSeat, type Seating } from '../../../play/seats';

/** What settled a race. Nothing did, if a resignation cut it short. */
export function raceVerdict(
  t: TFunction,
  game: Seating,
  { outcome, guesser }: Pick<FinishedRoundView, 'outcome' | 'guesser'>,
  { racers }: Pick<RaceView, 'racers'>,
): string | undefined {
  const seat = outcome === 'sweep' ? guesser : otherSeat(guesser);
  const [winner, loser] = [racers[seat], racers[otherSeat(seat)]];
  if (outcome === null || !winner || !loser) return undefined;
  const subject = about(t, game, seat);
  if (winner.timeMs !== null)
    return t('hashi.tiebreak.solved', { ...subject, time: formatTime(winner.timeMs) });
  const [most, fewest] = [winner.correct, loser.correct];
  return t(`hashi.tiebreak.${most === fewest ? 'coin' : 'correct'}`, { ...subject, most, fewest });
}
