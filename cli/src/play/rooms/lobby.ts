import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { noteOnNextGame } from '@reverse-hangman/shared/room-notes';
import type { Client } from '../client';
import { lostNotice } from '../games/table';
import { askNumber, attempt, choose, menuPage, type Item } from '../menus/menu';
import { Obstacle } from '../menus/problems';
import type { Live } from '../server/live';
import { lobbyBoard, seatLabel } from './lobby-board';

/** Gives the room if it has changed it. */
type Deed = () => Promise<Room | undefined>;

const isTaken = ({ players, computers }: Room, seat: number): boolean =>
  Boolean(computers[seat]) || players.some((player) => player.seat === seat);

/** Whether those who hold them are here or not. */
export const hasEnoughSeats = (room: Room): boolean =>
  room.computers.filter((_level, seat) => isTaken(room, seat)).length >= room.minSeats;

async function changeSeat(client: Client, room: Room): Promise<Room | undefined> {
  const { t, server } = client;
  const item = await choose(client, {
    title: t('terminal.rooms.seat'),
    items: [...room.computers.keys(), null].map((seat) => ({
      label: seat === null ? t('lobby.watch') : seatLabel(client, room, seat),
      value: seat,
    })),
  });
  return (
    item &&
    server.api('PATCH /rooms/:code/players/:playerId', {
      code: room.code,
      playerId: server.session().player.id,
      body: { seat: item.value },
    })
  );
}

async function handOn(client: Client, room: Room): Promise<Room | undefined> {
  const { t, server } = client;
  const item = await choose(client, {
    title: t('member.handOn'),
    items: room.players
      .filter(({ id }) => id !== room.hostId)
      .map(({ id, name }) => ({ label: name, value: id })),
  });
  return (
    item && server.api('PATCH /rooms/:code', { code: room.code, body: { hostId: item.value } })
  );
}

function hostsDeeds(client: Client, room: Room): Item<Deed>[] {
  const { t, server, options } = client;
  const seatComputer = async (seat: number, level: Level | null, lack: string): Promise<Room> => {
    if (seat < 0) throw new Obstacle(t(lack));
    return server.api('PATCH /rooms/:code', {
      code: room.code,
      body: { computers: room.computers.with(seat, level) },
    });
  };
  const free = room.computers.findIndex((_level, seat) => !isTaken(room, seat));
  const level = options.get()[room.kind === 'ghost' ? 'ghostLevel' : 'level'];
  return [
    { label: t('lobby.addComputer'), value: () => seatComputer(free, level, 'problems.room-full') },
    {
      label: t('lobby.removeComputer'),
      value: () => seatComputer(room.computers.findLastIndex(Boolean), null, 'problems.not-found'),
    },
    ...(room.players.length > 1
      ? [{ label: t('member.handOn'), value: () => handOn(client, room) }]
      : []),
  ];
}

/** Returns once `current` gives no room, or with `leave` if the player wants out. */
export async function waitInLobby(
  client: Client,
  live: Live,
  current: () => Room | null,
): Promise<'leave' | undefined> {
  const { t, server } = client;
  /** The host has said to begin, and that happens as soon as enough seats are taken. */
  let isEager = false;
  let notice: string | undefined;

  const run = (deed: Deed): Promise<string | undefined> =>
    attempt(client, async () => {
      const changed = await deed();
      if (changed) live.learn(changed);
      return undefined;
    });

  for (let room = current(); room; room = current()) {
    const shown = room;
    const host = room.players.find(({ id }) => id === shown.hostId);
    const isHost = room.hostId === server.session().player.id;
    const isReady = room.ready;
    isEager &&= isHost;
    if (isEager && isReady) {
      isEager = false;
      notice = await run(() =>
        server.api('POST /rooms/:code/start', { code: shown.code, body: { after: shown.gameId } }),
      );
      continue;
    }

    const seat = { label: t('terminal.rooms.seat'), value: () => changeSeat(client, shown) };
    const items: Item<Deed | 'begin'>[] = isHost
      ? [{ label: t('lobby.begin'), value: 'begin' }, seat, ...hostsDeeds(client, room)]
      : [seat];
    const forHost = isEager ? 'terminal.rooms.eager' : isReady ? 'lobby.ready' : 'lobby.invite';
    const page = menuPage(client, {
      title: t('lobby.title', { code: room.code }),
      status: () => t(`kinds.${shown.kind}`),
      above: (space) => lobbyBoard(client, shown, space),
      items,
      zero: t('lobby.leave'),
      prompt:
        `${noteOnNextGame(room, client)} ${t(isHost ? forHost : 'lobby.waitForHost', { name: host?.name })}`.trim(),
      notice: notice ?? lostNotice(client, live),
    });
    const question = { idleBut: isEager || !isHost ? '0' : undefined, until: live.changed() };
    const number = await askNumber(client, page, items.length, question);
    if (number === 0) return 'leave';
    const wish = items[(number ?? 0) - 1]?.value;
    if (wish === 'begin') isEager = true;
    notice = typeof wish === 'function' ? await run(wish) : undefined;
  }
  return undefined;
}
