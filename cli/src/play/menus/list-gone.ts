import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Client } from '../client';
import { isProblem } from '../server/api';
import { menuKey } from '../terminal/terminal';

/** For a game that is stuck: the way out, if that is because its word list has gone. */
export async function listGoneText({ t, server }: Client, game: Game): Promise<string | undefined> {
  const { dictionary } = game.settings;
  if (typeof dictionary !== 'string' || game.yourSeats.length === 0) return undefined;
  const isGone = await server.api('GET /dictionaries/:id', { id: dictionary }).then(
    () => false,
    (error: unknown) => isProblem(error, 'not-found'),
  );
  return isGone ? t('dictionaries.gone.typed', { menuKey }) : undefined;
}
