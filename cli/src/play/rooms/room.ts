import type { Room } from '@reverse-hangman/shared/contracts/room';
import { noteOnNextGame } from '@reverse-hangman/shared/room-notes';
import type { Client } from '../client';
import { lostNotice, playGame } from '../games/table';
import { askNumber, attempt, numbered } from '../menus/menu';
import { openUpdates, type Updates } from '../server/updates';
import type { Page } from '../terminal/terminal';
import { hasEnoughSeats, waitInLobby } from './lobby';

/** Keeps a game's last page up, until `current` gives no room or the player has seen enough. */
async function offerRematch(
  client: Client,
  updates: Updates,
  current: () => Room | null,
  last: Page,
): Promise<'leave' | undefined> {
  const { t, server } = client;
  let notice: string | undefined;

  for (let room = current(); room; room = current()) {
    const { code, gameId, players, rematch } = room;
    const seat = players.find(({ id }) => id === server.session().player.id)?.seat;
    const isDeserted = !room.ready && !hasEnoughSeats(room);
    const hasAsked = rematch.some((one) => one === seat) && !isDeserted;
    const state = isDeserted ? 'deserted' : hasAsked ? 'asked' : rematch.length > 0 && 'wanted';
    const choices = seat === null ? ['rematch.lobby'] : ['rematch.button', 'rematch.lobby'];
    const page = {
      ...last,
      prompt: [
        last.prompt,
        noteOnNextGame(room, client),
        seat !== null && state && t(`rematch.${state}`),
      ]
        .filter(Boolean)
        .join(' '),
      answers: [
        ...choices.map((key, index) => numbered(client, index + 1, t(key))),
        numbered(client, 0, t('lobby.leave')),
      ],
      notice: notice ?? lostNotice(client, updates),
    };
    const number = await askNumber(client, page, choices.length, {
      idleBut: hasAsked ? '0' : undefined,
      until: updates.changed(),
    });
    if (number === 0) return 'leave';
    if (number === choices.length) break;
    notice = undefined;
    if (number === null) continue;
    notice = await attempt(client, async () => {
      updates.learn(
        await server.api('POST /rooms/:code/rematch', { code, body: { after: gameId } }),
      );
      return undefined;
    });
  }
  return undefined;
}

/** From the lobby into each game and back, until the player is out. It may give the reason. */
export async function stayIn(client: Client, entered: Room): Promise<string | undefined> {
  const { t, server } = client;
  const { id } = server.session().player;
  const updates = openUpdates(server, entered);
  let played = entered.status === 'playing' ? null : entered.gameId;

  const isIn = ({ players }: Room): boolean => players.some((player) => player.id === id);
  function betweenGames(): Room | null {
    const room = updates.room();
    return room && isIn(room) && room.gameId === played ? room : null;
  }

  async function play(gameId: string): Promise<'leave' | undefined> {
    played = gameId;
    updates.follow(gameId);
    const game = await server.api('GET /games/:id', { id: gameId });
    const last = await playGame(client, game, updates);
    // Once the host has chosen another game there is no rematch, and the lobby shows which.
    const untilChanged = (): Room | null =>
      updates.room()?.kind === game.kind ? betweenGames() : null;
    return last ? offerRematch(client, updates, untilChanged, last) : 'leave';
  }

  try {
    for (let room = updates.room(); room; room = updates.room()) {
      if (!isIn(room)) return t(room.youWereRemoved ? 'door.removed.text' : 'door.out.title');
      const choice =
        room.gameId && room.gameId !== played
          ? await play(room.gameId)
          : await waitInLobby(client, updates, betweenGames);
      if (choice && updates.room()) {
        // Refused while the player has a seat in a game: the seat is then kept for their return.
        await server
          .api('DELETE /rooms/:code/players/:playerId', { code: room.code, playerId: id })
          .catch(() => undefined);
        return undefined;
      }
    }
    return t('terminal.rooms.closed');
  } finally {
    updates.close();
  }
}
