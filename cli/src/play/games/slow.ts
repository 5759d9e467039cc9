// Slow games: a turn here, and then on to the next game that waits.
import { waitingGames } from '@reverse-hangman/shared/client/waiting-games';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Client } from '../client';
import { askNumber, numbered } from '../menus/menu';
import { playOne } from './start';

/** Whether the player wants the next game, after their turn in this one or at its end. */
async function takeTurn(client: Client, game: Game, others: number): Promise<boolean> {
  const { t } = client;
  const back = numbered(client, 0, t('terminal.table.toMenu'));
  const answers =
    others > 0 ? [numbered(client, 1, t('slow.next', { count: others })), back] : [back];
  let chosen: number | null = null;
  const page = await playOne(client, game, { answers, onAnswer: (number) => (chosen = number) });
  if (page) chosen = await askNumber(client, { ...page, answers }, answers.length - 1);
  return chosen === 1;
}

export async function playSlowGames(client: Client, firstId: string): Promise<undefined> {
  const { api } = client.server;
  const besides = async (id: string): Promise<Game[]> =>
    (await waitingGames(api)).filter((game) => game.id !== id);

  for (let id: string | undefined = firstId; id;) {
    const others = await besides(id);
    if (!(await takeTurn(client, await api('GET /games/:id', { id }), others.length))) return;
    id = (await besides(id))[0]?.id;
  }
}
