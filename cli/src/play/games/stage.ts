import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { Page } from '../terminal/terminal';

/** What the player is asked for, and the move that an answer makes. The server judges it. */
export type Turn = { hidden?: boolean } & (
  | { asks: 'letter' | 'word'; move: (typed: string) => Move }
  | { asks: 'number'; moves: Move[]; labels?: string[] }
  | { asks: 'bridge'; moves: (typed: string) => Move[] }
);

export interface Scene extends Pick<Page, 'body' | 'prompt' | 'motionMs'> {
  /** Beside the title, such as the round. */
  place?: string;
  /** None while somebody else is to move. */
  turn?: Turn;
}

/** As the terminal's `show`. */
export type Show = (scene: Scene, ms: number) => Promise<boolean>;

/** How one game looks. It lasts as long as that game is on the screen. */
export interface Stage<Kind extends GameKind> {
  scene(game: GameOf<Kind>): Scene;
  /** Called between each state and the next, to take note of it or let it be seen. */
  pass?(before: GameOf<Kind>, after: GameOf<Kind>, show: Show): Promise<void>;
}
