import { comeIn, type Arrival } from '../account/entrance';
import { accountItems, signIn } from '../account/sign-in';
import { modes, type Client, type Mode } from '../client';
import { dailyTitle, runDailyMenu } from '../daily/daily';
import { modeName } from '../games/names';
import { startGame } from '../games/start';
import { beside, wrap } from '../terminal/layout';
import type { Paint } from '../terminal/paint';
import type { Block } from '../terminal/terminal';
import type { Destination } from './codes';
import { runGameMenu } from './game-menu';
import { goTo, runJoinMenu } from './join';
import { runManual } from './manual';
import { attempt, runMenu, type Action, type Menu } from './menu';
import { runOptions } from './options';
import { unfinishedItem } from './unfinished';

const reverse = ['╦═╗╔═╗╦  ╦╔═╗╦═╗╔═╗╔═╗', '╠╦╝║╣ ╚╗╔╝║╣ ╠╦╝╚═╗║╣', '╩╚═╚═╝ ╚╝ ╚═╝╩╚═╚═╝╚═╝'];
const hangman = ['╦ ╦╔═╗╔╗╔╔═╗╔╦╗╔═╗╔╗╔', '╠═╣╠═╣║║║║ ╦║║║╠═╣║║║', '╩ ╩╩ ╩╝╚╝╚═╝╩ ╩╩ ╩╝╚╝'];
const figure = ['\\(^_^)/', '   |', '  / \\'];

const logo = (paint: Paint): Block =>
  [
    reverse.map((line) => paint('good', line)),
    hangman.map((line) => paint('accent', line)),
    figure,
  ].reduce(beside);

async function home(client: Client): Promise<Menu<Action>> {
  const { t, paint, server } = client;
  return {
    title: t('site.name'),
    status: () => paint('faint', server.session().player.name),
    above: ({ columns, rows }) => [
      rows >= 7 ? logo(paint) : [],
      wrap(paint('faint', t('home.headline')), columns),
    ],
    zero: t('terminal.home.quit'),
    items: [
      ...modes.map((mode) => ({
        label: paint('strong', modeName(client, mode)),
        value: () => runGameMenu(client, mode),
      })),
      { label: t('terminal.home.join'), value: () => runJoinMenu(client) },
      await unfinishedItem(client),
      { label: dailyTitle(client), value: () => runDailyMenu(client) },
      { label: t('terminal.home.options'), value: () => runOptions(client) },
      { label: t('terminal.home.manual'), value: () => runManual(client) },
      ...accountItems(client),
    ],
  };
}

/** What the command line asks for before the first menu. */
interface Start {
  mode?: Mode;
  destination?: Destination;
  signIn: boolean;
}

function firstAction(client: Client, { destination }: Arrival, mode: Mode | undefined): Action {
  if (destination) return () => goTo(client, destination);
  return async () => mode && startGame(client, mode, 'solo');
}

/** The first menu, after the `destination` or else a game of `mode`, if one is given. */
export async function runHome(client: Client, start: Start): Promise<undefined> {
  const { server } = client;
  const asksFirst = start.signIn && !server.absence();
  let arrival: Arrival | undefined = await comeIn(client, {
    destination: start.destination,
    notice: asksFirst ? await signIn(client) : undefined,
  });

  for (let { mode } = start; arrival; mode = undefined) {
    const first = await attempt(client, firstAction(client, arrival, mode));
    const notice = await runMenu(client, () => home(client), first ?? arrival.notice);
    arrival = server.absence() && (await comeIn(client, { notice }));
  }
}
