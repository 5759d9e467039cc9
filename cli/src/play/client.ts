import type { SavedOptions } from './saved/options';
import type { Connection } from './server/connection';
import type { Paint } from './terminal/paint';
import type { Terminal } from './terminal/terminal';
import type { Texts } from './texts';

/** What every screen is handed. */
export interface Client extends Texts {
  terminal: Terminal;
  paint: Paint;
  options: SavedOptions;
  server: Connection;
}
