import type { TFunction } from 'i18next';
import { isolate } from '../../platform/i18n/isolate';
import { about, resultText, type Seating } from '../seats';
import type { Frame, Turn } from './frames';

export type Mover = ReturnType<typeof about>;

/** Options for a sentence about whoever made a move. In a team that is one of its members. */
export function moverOf(t: TFunction, game: Seating, { seat, playerId }: Turn): Mover {
  const players = game.seats[seat]?.players ?? [];
  const member = players.length > 1 && players.find(({ id }) => id === playerId);
  return member ? { name: isolate(member.name), context: undefined } : about(t, game, seat);
}

/** What any game says of a frame, around the game's own `sentences` about the move. */
export function commentOn(t: TFunction, { game, turn }: Frame, sentences: string[]): string {
  if (!turn) return t('replay.opening');
  const { result } = game;
  // These results name the last move themselves.
  if (result && ['resignation', 'timeout', 'called-off'].includes(result.reason)) {
    return resultText(t, game, result);
  }
  return [
    ...(turn.move.type === 'timeout' ? [t('play.timedOut', about(t, game, turn.seat))] : []),
    ...sentences,
    ...(result && game.opponent !== 'none' ? [resultText(t, game, result)] : []),
  ].join(' ');
}
