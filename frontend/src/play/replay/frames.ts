import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import type { GameKind, ViewOf } from '@reverse-hangman/shared/games/registry';
import type { FinishedGame, RecordedMove } from '@reverse-hangman/shared/contracts/history';
import { seatsHeldBy } from '../seats';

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
