import type { SavedOptions } from './saved';
import type { Connection } from './server/connection';
import type { Paint } from './terminal/paint';
import type { Terminal } from './terminal/terminal';
import type { Texts } from './texts';

/** The ways to play, as the command line names them. */
export const modes = ['reverse-hangman', 'hangman', 'villain', 'ghost', 'hashi'] as const;
export type Mode = (typeof modes)[number];

/** The options of the command line. */
export interface Wishes {
  server?: string;
  code?: string;
  signIn?: boolean;
}

/** What every screen is handed. */
export interface Client extends Texts {
  terminal: Terminal;
  paint: Paint;
  options: SavedOptions;
  server: Connection;
}
