import type { Client } from '../client';
import { logo } from '../drawings/logo';
import { modeName } from '../games/names';
import { startGame } from '../games/start';
import { isPlayable } from '../games/table';
import { modes, type Mode } from '../modes';
import { findRoom } from '../rooms/door';
import { wrap } from '../terminal/layout';
import { runGameMenu } from './game-menu';
import { runManual } from './manual';
import { attempt, runMenu, type Action, type Menu } from './menu';
import { resumeGame } from './open-games';
import { runOptions } from './options';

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

/** The first menu, after a game of `mode` if one is given. */
export async function runHome(client: Client, mode?: Mode): Promise<undefined> {
  const notice = mode && (await attempt(client, () => startGame(client, mode, 'solo')));
  return runMenu(client, () => home(client), notice);
}
