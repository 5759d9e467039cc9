// The ways into a room.
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { limits } from '@reverse-hangman/shared/limits';
import { normaliseRoomCode, roomCodeLength } from '@reverse-hangman/shared/room-code';
import { playerName } from '@reverse-hangman/shared/seats';
import type { Client, Mode } from '../client';
import { termsFor } from '../games/start';
import { isPlayable } from '../games/table';
import { askText, choose, runMenu } from '../menus/menu';
import { askForName } from '../menus/options';
import { isProblem } from '../server/api';
import { wrap } from '../terminal/layout';
import { stayIn } from './room';

const mostListed = 10;

async function introduce(client: Client): Promise<void> {
  if (!client.server.session().player.guest) return;
  if (client.options.get().name === null) await askForName(client);
}

export async function openRoom(client: Client, mode: Mode): Promise<string | undefined> {
  const { t, server } = client;
  const { kind, settings } = await termsFor(client, mode, 'room');
  const access = await choose(client, {
    title: t('rooms.new'),
    items: (['private', 'locked', 'public'] as const).map((value) => ({
      label: t(`terminal.rooms.access.${value}`),
      value,
    })),
  });
  if (!access) return undefined;

  let password: string | undefined;
  if (access.value === 'locked') {
    const prompt = t('terminal.rooms.newPassword', { most: limits.passwordLength });
    password = await askText(client, { title: t('rooms.new'), prompt }, { hidden: true });
    if (password === undefined) return undefined;
  }
  await introduce(client);
  const visibility = access.value === 'public' ? 'public' : 'private';
  return stayIn(
    client,
    await server.api('POST /rooms', { body: { kind, settings, visibility, password } }),
  );
}

/** Undefined if the player gives up on the password. */
async function enter(
  client: Client,
  { code, hasPassword }: Room,
  isMember: boolean,
): Promise<Room | undefined> {
  const { t, server } = client;
  if (!hasPassword || isMember) return server.api('POST /rooms/:code/players', { code });
  const page = { title: t('lobby.title', { code }), prompt: t('door.password') };
  for (let notice: string | undefined; ; notice = t('door.wrongPassword')) {
    const password = await askText(client, { ...page, notice }, { hidden: true });
    if (password === undefined) return undefined;
    try {
      return await server.api('POST /rooms/:code/players', { code, body: { password } });
    } catch (error) {
      if (!isProblem(error, 'forbidden', 'invalid-request')) throw error;
    }
  }
}

export async function joinRoom(client: Client, code: string): Promise<string | undefined> {
  const { t, server } = client;
  try {
    const room = await server.api('GET /rooms/:code', { code });
    if (room.youWereRemoved) return t('door.removed.text');
    if (!isPlayable(room)) return t('terminal.rooms.websiteOnly');
    const isMember = room.players.some(({ id }) => id === server.session().player.id);
    if (!isMember) await introduce(client);
    const entered = await enter(client, room, isMember);
    return entered && (await stayIn(client, entered));
  } catch (error) {
    if (isProblem(error, 'not-found')) return `${t('door.closed.title')}. ${t('door.closed.text')}`;
    throw error;
  }
}

async function joinByCode(client: Client): Promise<string | undefined> {
  const { t } = client;
  const page = { title: t('rooms.joinByCode'), prompt: t('terminal.rooms.codePrompt') };
  for (let notice: string | undefined; ; notice = t('rooms.badCode', { length: roomCodeLength })) {
    const typed = await askText(client, { ...page, notice });
    if (typed === undefined) return undefined;
    const code = normaliseRoomCode(/\/rooms\/([^/?#]+)/.exec(typed)?.[1] ?? typed);
    if (code.length === roomCodeLength) return joinRoom(client, code);
  }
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

export function findRoom(client: Client): Promise<undefined> {
  const { t, server } = client;
  return runMenu(client, async () => {
    const items = await publicRooms(client);
    return {
      title: t('terminal.home.join'),
      above: ({ columns }) => [wrap(server.isOwn ? t('terminal.rooms.ownServer') : '', columns)],
      items: [
        { label: t('rooms.joinByCode'), value: () => joinByCode(client) },
        ...items.filter(isPlayable).map(({ code, kind, players, hostId, hasPassword }) => {
          const host = players.find(({ id }) => id === hostId);
          return {
            label: t('rooms.of', { name: host && playerName(client, host) }),
            note: t(`kinds.${kind}`) + (hasPassword ? `, ${t('rooms.locked')}` : ''),
            value: () => joinRoom(client, code),
          };
        }),
      ],
    };
  });
}
