import type { BoardOutline, GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { TFunction } from 'i18next';
import { formatTime } from '../hashi/time';
import { resultText, seatsHeldBy } from './seats';

export interface CardTitle {
  headline: string;
  figure?: string;
}

function boardTitle(t: TFunction, { racers, hints }: BoardOutline, seat: number): CardTitle {
  const { status, timeMs = null, place = null } = racers[seat] ?? {};
  const figure = timeMs === null ? undefined : formatTime(timeMs);
  if (racers.length === 1 || status === 'resigned') {
    const outcome = timeMs === null ? 'resigned' : hints > 0 ? 'solved-with-hints' : 'solved';
    return { headline: t(`statistics.outcomes.hashi.${outcome}`), figure };
  }
  const isShared = racers.filter((racer) => racer.place === place).length > 1;
  const context = isShared ? 'shared' : undefined;
  return { headline: t('myGames.place', { place, seats: racers.length, context }), figure };
}

/** How a game went for one of its players. A daily word has no winner to name, only its points. */
export function cardTitle(
  t: TFunction,
  game: GameSummary,
  playerId: string,
  readerId: string | undefined,
): CardTitle {
  const { board, daily, seats, score, result } = game;
  if (board) return boardTitle(t, board, seatsHeldBy(seats, playerId)[0] ?? 0);
  if (daily) return { headline: t('match.points', { count: Math.max(0, ...(score ?? [])) }) };
  const seating = { ...game, yourSeats: seatsHeldBy(seats, readerId) };
  return { headline: resultText(t, seating, result), figure: score?.join(' – ') };
}
