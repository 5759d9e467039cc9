import type { Game } from '@reverse-hangman/shared/contracts/game';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import { playerName, seatToPlay } from '@reverse-hangman/shared/seats';
import { modes, type Client, type Mode } from '../client';
import { gameName, modeName } from '../games/names';
import { playOn, startGame } from '../games/start';
import { isPlayable } from '../games/table';
import { shapeName } from '../hashi/stage';
import { findRoom, joinRoom } from '../rooms/join';
import { beside, wrap } from '../terminal/layout';
import type { Paint } from '../terminal/paint';
import type { Block } from '../terminal/terminal';
import { runGameMenu } from './game-menu';
import { runManual } from './manual';
import { attempt, choose, runMenu, type Action, type Menu } from './menu';
import { runOptions } from './options';

const reverse = ['╦═╗╔═╗╦  ╦╔═╗╦═╗╔═╗╔═╗', '╠╦╝║╣ ╚╗╔╝║╣ ╠╦╝╚═╗║╣', '╩╚═╚═╝ ╚╝ ╚═╝╩╚═╚═╝╚═╝'];
const hangman = ['╦ ╦╔═╗╔╗╔╔═╗╔╦╗╔═╗╔╗╔', '╠═╣╠═╣║║║║ ╦║║║╠═╣║║║', '╩ ╩╩ ╩╝╚╝╚═╝╩ ╩╩ ╩╝╚╝'];
const figure = ['\\(^_^)/', '   |', '  / \\'];

const logo = (paint: Paint): Block =>
  [
    reverse.map((line) => paint('good', line)),
    hangman.map((line) => paint('accent', line)),
    figure,
  ].reduce(beside);

const mostShown = 12;

function describe(client: Client, game: Game): string {
  const others = game.seats.filter((_team, seat) => !game.yourSeats.includes(seat));
  const against = client.t(`myGames.against.${game.opponent}`, {
    level: client.t(`levels.${others[0]?.computer ?? 'medium'}`),
    names: others.flatMap(({ players, computer }) =>
      computer ? client.t('seats.computer') : players.map((player) => playerName(client, player)),
    ),
  });
  const shape = game.kind === 'hashi' ? ` (${shapeName(client, game.view)})` : '';
  return client.t('myGames.line', { kind: gameName(client, game) + shape, against });
}

async function resumeGame(client: Client): Promise<string | undefined> {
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
      note:
        game.days && seatToPlay(game) !== undefined
          ? t('slow.yourTurn')
          : when.format(Date.parse(game.startedAt)),
      value: game,
    })),
  });
  if (!item) return undefined;
  const { id, roomCode } = item.value;
  return roomCode
    ? joinRoom(client, roomCode)
    : playOn(client, await server.api('GET /games/:id', { id }));
}

async function home(client: Client): Promise<Menu<Action>> {
  const { t, paint, server } = client;
  const open = await server.api('GET /games', { query: { limit: 1 } }).catch(() => null);
  return {
    title: t('site.name'),
    status: () => paint('faint', server.session().player.name),
    above: ({ columns, rows }) => [
      rows >= 9 ? logo(paint) : [],
      wrap(paint('faint', t('home.headline')), columns),
    ],
    zero: t('terminal.home.quit'),
    items: [
      ...modes.map((mode) => ({
        label: paint('strong', modeName(client, mode)),
        value: () => runGameMenu(client, mode),
      })),
      { label: t('terminal.home.join'), value: () => findRoom(client) },
      {
        label: t('terminal.home.resume'),
        note: open?.items.some(isPlayable) ? t('terminal.home.waiting') : '',
        value: () => resumeGame(client),
      },
      { label: t('terminal.home.options'), value: () => runOptions(client) },
      { label: t('terminal.home.manual'), value: () => runManual(client) },
    ],
  };
}

/** The first menu, after the room with this `code` or else a game of `mode`, if one is given. */
export async function runHome(client: Client, mode?: Mode, code?: string): Promise<undefined> {
  const notice = code
    ? await attempt(client, () => joinRoom(client, normaliseRoomCode(code)))
    : mode && (await attempt(client, () => startGame(client, mode, 'solo')));
  return runMenu(client, () => home(client), notice);
}
