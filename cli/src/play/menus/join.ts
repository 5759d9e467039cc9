// The way to what others have set up: by a code or a link, or among the public rooms.
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { playerName } from '@reverse-hangman/shared/seats';
import { openChallenge } from '../challenges/challenge';
import type { Client } from '../client';
import { isPlayableRoom, joinRoom } from '../rooms/join';
import { isProblem } from '../server/api';
import { wrap } from '../terminal/layout';
import { askForCode, type Destination } from './codes';
import { runMenu } from './menu';

const mostListed = 10;

/** A link is tried here whatever its host, since one server can have several addresses. */
export async function goTo(client: Client, to: Destination): Promise<string | undefined> {
  const { t, server } = client;
  const { kind, code, url = server.url } = to;
  try {
    return await (kind === 'room' ? joinRoom(client, code) : openChallenge(client, code));
  } catch (error) {
    if (!isProblem(error, 'not-found')) throw error;
    if (url !== server.url) return t('terminal.rooms.elsewhere', { url });
    const missing = kind === 'room' ? 'door.closed' : 'challenge.door.unknown';
    return `${t(`${missing}.title`)}. ${t(`${missing}.text`)}`;
  }
}

async function joinByCode(client: Client): Promise<string | undefined> {
  const destination = await askForCode(client);
  return destination && goTo(client, destination);
}

/** A server that keeps its list to accounts still lets a guest in by a code. */
async function publicRooms({ server }: Client): Promise<Room[]> {
  try {
    return (await server.api('GET /rooms', { query: { limit: mostListed } })).items;
  } catch (error) {
    if (isProblem(error, 'forbidden')) return [];
    throw error;
  }
}

export function runJoinMenu(client: Client): Promise<string | undefined> {
  const { t, server } = client;
  return runMenu(client, async () => {
    const items = await publicRooms(client);
    return {
      title: t('terminal.home.join'),
      above: ({ columns }) => [wrap(server.isOwn ? t('terminal.rooms.ownServer') : '', columns)],
      items: [
        { label: t('rooms.joinByCode'), value: () => joinByCode(client) },
        ...items.filter(isPlayableRoom).map(({ code, kind, players, hostId, hasPassword }) => {
          const host = players.find(({ id }) => id === hostId);
          return {
            label: t('rooms.of', { name: host && playerName(client, host) }),
            note: t(`kinds.${kind}`) + (hasPassword ? `, ${t('rooms.locked')}` : ''),
            value: () => goTo(client, { kind: 'room', code }),
          };
        }),
      ],
    };
  });
}
