import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { noteOnNextGame } from '@reverse-hangman/shared/room-notes';
import { playerName } from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { minutesAndSeconds } from '../games/names';
import { lostNotice } from '../games/table';
import { shapeName } from '../hashi/stage';
import { askNumber, attempt, choose, menuPage, Obstacle, type Item } from '../menus/menu';
import type { Updates } from '../server/updates';
import { excerpt, flow, heightOf, table, wrap } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';

const seatLabel = ({ t }: Client, { teamSize }: Room, seat: number | null): string =>
  seat === null
    ? t('lobby.watching')
    : t(teamSize > 1 ? 'seats.team' : 'lobby.seat', { number: seat + 1 });

function namesAt({ t, paint, server }: Client, room: Room, seat: number | null): string {
  const level = seat === null ? null : room.computers[seat];
  if (level) return t('lobby.computer', { level: t(`levels.${level}`) });
  const names = room.players
    .filter((player) => player.seat === seat)
    .map(({ id, name, bot, connected, waiting }) => {
      const isYou = id === server.session().player.id;
      const tags = [
        bot && t('bots.mark'),
        isYou && t('lobby.you'),
        id === room.hostId && t('lobby.host'),
        waiting && t('lobby.waiting'),
        !isYou && !connected && t('live.away'),
      ].filter(Boolean);
      return paint('strong', name) + paint('faint', tags.length ? ` (${tags.join(', ')})` : '');
    });
  return names.join(', ');
}

function terms(client: Client, { settings, hasPassword, visibility }: Room): string[] {
  const { t } = client;
  const { rounds, lives, powerUps, moveSeconds: seconds, width, timeLimitSeconds } = settings;
  const { vocabulary } = settings;
  return [
    typeof rounds === 'number' && t('rooms.brief.rounds', { count: rounds }),
    typeof lives === 'number' && t('rooms.brief.lives', { count: lives }),
    typeof vocabulary === 'string' && t(`ghost.vocabularies.${vocabulary}`),
    powerUps === true && t('options.powerUps'),
    typeof width === 'number' && shapeName(client, settings),
    typeof timeLimitSeconds === 'number' &&
      `${t('terminal.hashi.timeLimit')}: ${minutesAndSeconds(timeLimitSeconds)}`,
    typeof seconds === 'number' &&
      t('rooms.brief.moveSeconds', { value: t('options.seconds', { seconds }) }),
    t(`terms.${visibility}`),
    hasPassword && t('rooms.locked'),
  ].filter((term) => term !== false);
}

function lobbyBoard(client: Client, room: Room, { columns, rows }: Size): Block[] {
  const { t, paint, server } = client;
  const link = room.link ?? `${server.url}/rooms/${room.code}`;
  const invitation = [
    `${t('rooms.code')}: ${paint('prize', room.code)}`,
    ...excerpt(paint('accent', link), columns, 2),
    ...flow(terms(client, room), columns, ' · ').map((line) => paint('faint', line)),
  ];
  const seats = [...room.computers.keys(), null]
    .map((seat) => [seatLabel(client, room, seat), namesAt(client, room, seat), seat] as const)
    .filter(([, names, seat]) => names || seat !== null)
    .map(([label, names]) => [label, names || paint('faint', t('terminal.rooms.free'))]);
  const blocks = [invitation, table(seats)];
  const warning = wrap(server.isOwn ? t('terminal.rooms.ownServer') : '', columns);
  return heightOf([...blocks, warning]) <= rows ? [...blocks, warning] : blocks;
}

/** Gives the room if it has changed it. */
type RoomAction = () => Promise<Room | undefined>;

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

function hostActions(client: Client, room: Room): Item<RoomAction>[] {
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
  updates: Updates,
  current: () => Room | null,
): Promise<'leave' | undefined> {
  const { t, server } = client;
  /** The host has said to begin, and that happens as soon as enough seats are taken. */
  let isEager = false;
  let notice: string | undefined;

  const run = (action: RoomAction): Promise<string | undefined> =>
    attempt(client, async () => {
      const changed = await action();
      if (changed) updates.learn(changed);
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
    const items: Item<RoomAction | 'begin'>[] = isHost
      ? [{ label: t('lobby.begin'), value: 'begin' }, seat, ...hostActions(client, room)]
      : [seat];
    const forHost = isEager ? 'terminal.rooms.eager' : isReady ? 'lobby.ready' : 'lobby.invite';
    const page = menuPage(client, {
      title: t('lobby.title', { code: room.code }),
      status: () => t(`kinds.${shown.kind}`),
      above: (space) => lobbyBoard(client, shown, space),
      items,
      zero: t('lobby.leave'),
      prompt:
        `${noteOnNextGame(room, client)} ${t(isHost ? forHost : 'lobby.waitForHost', { name: host && playerName(client, host) })}`.trim(),
      notice: notice ?? lostNotice(client, updates),
    });
    const question = { idleBut: isEager || !isHost ? '0' : undefined, until: updates.changed() };
    const number = await askNumber(client, page, items.length, question);
    if (number === 0) return 'leave';
    const choice = items[(number ?? 0) - 1]?.value;
    if (choice === 'begin') isEager = true;
    notice = typeof choice === 'function' ? await run(choice) : undefined;
  }
  return undefined;
}
