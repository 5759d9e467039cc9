import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { GameKind, MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import type { TFunction } from 'i18next';
import type { FunctionComponent, ReactNode } from 'react';
import type { Mover } from './replay/frames';
import type { Seating } from './seats';

export interface TiebreakBoardProps<Kind extends GameKind> {
  /** The game that the tiebreak is part of. */
  game: Game;
  kind: Kind;
  view: ViewOf<Kind>;
  /** The moves that are on their way to the server. */
  sent: MoveOf<Kind>[];
  /** Whether the reader plays, rather than a teammate or only others. */
  plays: boolean;
  onMove: (move: MoveOf<Kind>, seat?: Seat) => void;
}

export interface TiebreakScreenProps<Kind extends GameKind> {
  game: Game;
  view: ViewOf<Kind>;
  prompt: string;
  seat: Seat;
  /** Names this tiebreak in the browser's storage. */
  storageKey: string;
  /** Undefined for a reader who does not play. */
  send: ((move: MoveOf<Kind>, key: string) => Promise<Game[]>) | undefined;
  onResign: (seat: Seat) => void;
  /** Goes beside the board. */
  aside: ReactNode;
  children: ReactNode;
}

export interface SummaryProps<Kind extends GameKind> {
  game: Seating;
  view: ViewOf<Kind>;
  /** Undefined while it goes on, and null if a resignation cut it short. */
  winner?: Seat | null;
}

export interface PictureProps<Kind extends GameKind> {
  game: Seating;
  view: ViewOf<Kind>;
  moves: { seat: Seat; move: MoveOf<Kind> }[];
}

/** A game as it is played within another. A round loads this, so its components are lazy. */
export interface Tiebreak<Kind extends GameKind> {
  /** It is played either on a `Board` among the other game's controls, or on a `Screen` of its own. */
  Board?: FunctionComponent<TiebreakBoardProps<Kind>>;
  Screen?: FunctionComponent<TiebreakScreenProps<Kind>>;
  /** How it stands, or how it was settled. */
  Summary: FunctionComponent<SummaryProps<Kind>>;
  /** Takes the place of a replay's drawing. */
  Picture?: FunctionComponent<PictureProps<Kind>>;
  /** Whose turn it is on the `Board`, and what they should do. */
  prompt?: (t: TFunction, game: Game, view: ViewOf<Kind>) => string;
  /** Its last move, for a screen reader, unless the `Summary` tells that. */
  lastMove?: (t: TFunction, game: Seating, view: ViewOf<Kind>) => string;
  /** A replay's sentences about a move. `view` is the one after it. */
  comment: (
    t: TFunction,
    made: { game: Seating; mover: Mover; move: MoveOf<Kind>; view: ViewOf<Kind> },
  ) => string[];
}
