import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import type { FinishedGame, RecordedMove } from '@reverse-hangman/shared/contracts/history';
import type { GameKind, ViewOf } from '@reverse-hangman/shared/games/registry';
import type { TFunction } from 'i18next';
import { isolate } from '../../platform/i18n/format';
import { nameOf } from '../players/names';
import { about, resultText, seatsHeldBy, type Seating } from '../seats';

export type Turn<Kind extends GameKind = GameKind> = Pick<
  RecordedMove,
  'seat' | 'playerId' | 'at'
> & {
  move: Move<Kind> | { type: 'timeout' };
};

/** A finished game as it stood after one move. */
export interface Frame<Kind extends GameKind = GameKind> {
  /** It has a result in the last frame alone. */
  game: GameOf<Kind>;
  /** The move that led here. The opening has none. */
  turn: Turn<Kind> | undefined;
  /** The view before that move. */
  before: ViewOf<Kind>;
}

/** The opening, and then a frame for each move. */
export type Frames<Kind extends GameKind = GameKind> = [Frame<Kind>, ...Frame<Kind>[]];

export interface ReplayScreenProps<Kind extends GameKind> {
  frames: Frames<Kind>;
}

export function framesOf(finished: FinishedGame, readerId: string | undefined): Frames {
  const { opening, moves, result, finishedAt, score, ratingChanges, ...table } = finished;
  const yourSeats = seatsHeldBy(table.seats, readerId);
  const stillLife = { roomCode: null, toMove: [], deadline: null, missed: [], suggestions: [] };
  let view = opening;

  return [undefined, ...moves].map((turn, version) => {
    const before = view;
    view = { ...before, ...turn?.changes };
    const standing =
      version === moves.length ? { status: 'over', result } : { status: 'playing', result: null };
    const game = { ...table, ...stillLife, ...standing, yourSeats, version, view };
    // The server guarantees that a game's settings, views and moves are those of its kind.
    return { game, turn, before } as unknown as Frame;
  }) as Frames;
}

/** The frame that `?move=` asks for, or the nearest that there is. */
export function positionIn(text: string | null, last: number): number {
  return /^\d+$/.test(text ?? '') ? Math.min(Number(text), last) : 0;
}

export type Mover = ReturnType<typeof about>;

/** Options for a sentence about whoever made a move. In a team that is one of its members. */
export function moverOf(t: TFunction, game: Seating, { seat, playerId }: Turn): Mover {
  const players = game.seats[seat]?.players ?? [];
  const member = players.length > 1 && players.find(({ id }) => id === playerId);
  return member ? { name: isolate(nameOf(t, member)), context: undefined } : about(t, game, seat);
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
