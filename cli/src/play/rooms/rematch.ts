import type { Room } from '@reverse-hangman/shared/contracts/room';
import { noteOnNextGame } from '@reverse-hangman/shared/room-notes';
import type { Client } from '../client';
import { lostNotice } from '../games/table';
import { askNumber, attempt, numbered } from '../menus/menu';
import type { Live } from '../server/live';
import type { Page } from '../terminal/terminal';
import { hasEnoughSeats } from './lobby';

/** Keeps a game's last page up, until `current` gives no room or the player has seen enough. */
export async function offerRematch(
  client: Client,
  live: Live,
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
    const wishes = seat === null ? ['rematch.lobby'] : ['rematch.button', 'rematch.lobby'];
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
        ...wishes.map((key, index) => numbered(client, index + 1, t(key))),
        numbered(client, 0, t('lobby.leave')),
      ],
      notice: notice ?? lostNotice(client, live),
    };
    const number = await askNumber(client, page, wishes.length, {
      idleBut: hasAsked ? '0' : undefined,
      until: live.changed(),
    });
    if (number === 0) return 'leave';
    if (number === wishes.length) break;
    notice = undefined;
    if (number === null) continue;
    notice = await attempt(client, async () => {
      live.learn(await server.api('POST /rooms/:code/rematch', { code, body: { after: gameId } }));
      return undefined;
    });
  }
  return undefined;
}
