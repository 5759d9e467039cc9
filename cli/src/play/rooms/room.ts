import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { Client } from '../client';
import { playGame } from '../games/table';
import { openLive } from '../server/live';
import { waitInLobby } from './lobby';
import { offerRematch } from './rematch';

/** From the lobby into each game and back, until the player is out. It may give the reason. */
export async function stayIn(client: Client, entered: Room): Promise<string | undefined> {
  const { t, server } = client;
  const { id } = server.session().player;
  const live = openLive(server, entered);
  let played = entered.status === 'playing' ? null : entered.gameId;

  const isIn = ({ players }: Room): boolean => players.some((player) => player.id === id);
  function betweenGames(): Room | null {
    const room = live.room();
    return room && isIn(room) && room.gameId === played ? room : null;
  }

  async function play(gameId: string): Promise<'leave' | undefined> {
    played = gameId;
    live.watch(gameId);
    const game = await server.api('GET /games/:id', { id: gameId });
    const last = await playGame(client, game, live);
    // Once the host has chosen another game there is no rematch, and the lobby shows which.
    const untilChanged = (): Room | null =>
      live.room()?.kind === game.kind ? betweenGames() : null;
    return last ? offerRematch(client, live, untilChanged, last) : 'leave';
  }

  try {
    for (let room = live.room(); room; room = live.room()) {
      if (!isIn(room)) return t(room.youWereRemoved ? 'door.removed.text' : 'door.out.title');
      const wish =
        room.gameId && room.gameId !== played
          ? await play(room.gameId)
          : await waitInLobby(client, live, betweenGames);
      if (wish && live.room()) {
        // Refused while the player has a seat in a game: the seat is then kept for their return.
        await server
          .api('DELETE /rooms/:code/players/:playerId', { code: room.code, playerId: id })
          .catch(() => undefined);
        return undefined;
      }
    }
    return t('terminal.rooms.closed');
  } finally {
    live.close();
  }
}
