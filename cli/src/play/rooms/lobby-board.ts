import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { Client } from '../client';
import { minutesAndSeconds } from '../games/clock';
import { shapeName } from '../hashi/stage';
import { excerpt, flow, heightOf, table, wrap } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';

export const seatLabel = ({ t }: Client, { teamSize }: Room, seat: number | null): string =>
  seat === null
    ? t('lobby.watching')
    : t(teamSize > 1 ? 'seats.team' : 'lobby.seat', { number: seat + 1 });

function namesAt({ t, paint, server }: Client, room: Room, seat: number | null): string {
  const level = seat === null ? null : room.computers[seat];
  if (level) return t('lobby.computer', { level: t(`levels.${level}`) });
  const names = room.players
    .filter((player) => player.seat === seat)
    .map(({ id, name, connected, waiting }) => {
      const isYou = id === server.session().player.id;
      const tags = [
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
  return [
    typeof rounds === 'number' && t('rooms.brief.rounds', { count: rounds }),
    typeof lives === 'number' && t('rooms.brief.lives', { count: lives }),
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

export function lobbyBoard(client: Client, room: Room, { columns, rows }: Size): Block[] {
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
