// What every route under `/admin` works with.
import { clientOf, type Client } from '@reverse-hangman/shared/client/api';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import { connectNeighbour } from '@reverse-hangman/shared/node/neighbour';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Archive } from '../games/archive';
import type { Settings } from '../settings';

export interface AdminParts {
  archive: Archive;
  kit: Kit;
  /**
   * A client for a table of the neighbour's internal routes. Its calls fail with
   * `service-unavailable` while that is down, or if the host has not said where it is.
   */
  games: <Table>() => Client<Table>;
  words: <Table>() => Client<Table>;
}

function nowhere(setting: string): Transport {
  const refuse = (): Promise<never> =>
    Promise.reject(new ProblemError('service-unavailable', `${setting} is not set.`));
  return { json: refuse, bytes: refuse };
}

export function createAdminParts(archive: Archive, kit: Kit, settings: Settings): AdminParts {
  function clientsOf(setting: 'GAME_SERVICE_URL' | 'WORD_SERVICE_URL'): AdminParts['games'] {
    const url = settings[setting];
    const transport = url ? connectNeighbour(url, kit.tokens) : nowhere(setting);
    return () => clientOf(transport);
  }
  return {
    archive,
    kit,
    games: clientsOf('GAME_SERVICE_URL'),
    words: clientsOf('WORD_SERVICE_URL'),
  };
}
