// The ways into a room.
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { limits } from '@reverse-hangman/shared/limits';
import type { Client, Mode } from '../client';
import { termsFor } from '../games/start';
import { isPlayable } from '../games/table';
import { askText, choose } from '../menus/menu';
import { introduce } from '../menus/options';
import { isProblem } from '../server/api';
import { stayIn } from './room';

export const isPlayableRoom = (room: Room): boolean => isPlayable(room) && !room.party;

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

/** Throws `not-found` if there is no such room. */
export async function joinRoom(client: Client, code: string): Promise<string | undefined> {
  const { t, server } = client;
  const room = await server.api('GET /rooms/:code', { code });
  if (room.youWereRemoved) return t('door.removed.text');
  if (!isPlayableRoom(room)) return t('terminal.rooms.websiteOnly');
  const isMember = room.players.some(({ id }) => id === server.session().player.id);
  if (!isMember) await introduce(client);
  const entered = await enter(client, room, isMember);
  return entered && stayIn(client, entered);
}
