import type { Tokens } from '@reverse-hangman/shared/node/tokens';
import { pick, type Random } from '../../game-service/src/games/random';
import type { Database } from '../../history-service/src/database/database';
import type { Run } from './fill';
import type { RunningService } from './service';
import { tagOf, type Population } from './games';

/** A filled database, and a history-service that runs on it. */
export interface Site {
  /** Such as `mysql:100000`. */
  name: string;
  database: Database;
  run: Run;
  server: RunningService;
  tokens: Tokens;
  copies: number;
  people: Population;
  gameIds: string[];
}

/** One of these ids, in any of the copies. */
export const anyOf = ({ copies }: Site, ids: string[], random: Random): string =>
  pick(ids, random).replace(tagOf(0), tagOf(Math.floor(random() * copies)));
