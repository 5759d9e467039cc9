import { createContext, type ReactNode } from 'react';

/** What online play adds to the screen of any game. Its code is fetched only for such a game. */
export interface OnlineParts {
  /** Goes under the header. */
  bar: ReactNode;
  /** What the bar shows, for a header that has its own place for them. */
  clock: ReactNode;
  connected: string[] | undefined;
  /** Lies over the drawing. */
  overlay: ReactNode;
  /** What there is to do once the game is over. */
  afterwards: ReactNode;
}

export const OnlineContext = createContext<OnlineParts | null>(null);
