import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Client } from '../client';
import { gameName } from '../games/names';
import { playOn } from '../games/start';
import { isPlayable } from '../games/table';
import { shapeName } from '../hashi/stage';
import { joinRoom } from '../rooms/door';
import { choose } from './menu';

const mostShown = 12;

function describe(client: Client, game: Game): string {
  const others = game.seats.filter((_team, seat) => !game.yourSeats.includes(seat));
  const against = client.t(`myGames.against.${game.opponent}`, {
    level: client.t(`levels.${others[0]?.computer ?? 'medium'}`),
    names: others.flatMap(({ players, computer }) =>
      computer ? client.t('seats.computer') : players.map(({ name }) => name),
    ),
  });
  const shape = game.kind === 'hashi' ? ` (${shapeName(client, game.view)})` : '';
  return client.t('myGames.line', { kind: gameName(client, game) + shape, against });
}

export async function resumeGame(client: Client): Promise<string | undefined> {
  const { t, server } = client;
  const games = (await server.api('GET /games', { query: { limit: mostShown } })).items.filter(
    isPlayable,
  );
  if (games.length === 0) return t('myGames.noneOpen');
  const when = new Intl.DateTimeFormat(client.language(), {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const item = await choose(client, {
    title: t('terminal.home.resume'),
    items: games.map((game) => ({
      label: describe(client, game),
      note: when.format(Date.parse(game.startedAt)),
      value: game,
    })),
  });
  if (!item) return undefined;
  const { id, roomCode } = item.value;
  return roomCode
    ? joinRoom(client, roomCode)
    : playOn(client, await server.api('GET /games/:id', { id }));
}
