import type { GameOf, GameResult } from '@reverse-hangman/shared/contracts/game';
import type { TFunction } from 'i18next';
import { finishText } from '../board/race/standing';
import { about, resultText } from '../../../play/seats';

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
