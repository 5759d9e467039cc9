import type { Administration } from '@reverse-hangman/history-service';
import type { Command } from 'commander';
import { counted, requireHistory, runCommand, showProgress } from '../command';
import { printable } from '../play/server/printable';

/** Each line as its cells. */
type Lines = AsyncGenerator<string[]>;

const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

async function* list(
  accounts: Administration,
  filter: Parameters<Administration['list']>[0],
): Lines {
  for await (const { name, createdAt, id, bannedAt, bot, admin } of accounts.list(filter)) {
    const marks = [bannedAt && 'banned', bot && 'bot', admin && 'admin'];
    yield [name, dayOf(createdAt), id, ...marks.filter((mark) => typeof mark === 'string')];
  }
}

async function* show(accounts: Administration, typed: string): Lines {
  const { name, id, createdAt, bannedAt, bot, admin, games, ratings } = await accounts.show(typed);
  yield ['name', name];
  yield ['id', id];
  yield ['joined', dayOf(createdAt)];
  yield ['banned', bannedAt ? dayOf(bannedAt) : 'no'];
  if (bot) yield ['bot', 'yes'];
  if (admin) yield ['admin', 'yes'];
  yield ['games', String(games)];
  for (const [kind, { rating, games: rated }] of Object.entries(ratings)) {
    if (rated > 0)
      yield ['rating', `${Math.round(rating)} in ${kind}, after ${counted(rated, 'game')}`];
  }
}

async function* rename(accounts: Administration, typed: string, newName: string): Lines {
  const { name } = await accounts.rename(typed, newName);
  yield [`${typed} is now ${name}, and has to sign in again under that name.`];
}

async function* ban(accounts: Administration, typed: string): Lines {
  yield [`${(await accounts.ban(typed)).name} is banned, and is signed out everywhere.`];
}

async function* unban(accounts: Administration, typed: string): Lines {
  yield [`${(await accounts.unban(typed)).name} may sign in.`];
}

async function* markAsBot(accounts: Administration, typed: string): Lines {
  const { id, name } = await accounts.markAsBot(typed);
  await accounts.recount(id, (games) =>
    showProgress(`Took ${counted(games, 'game')} out of the statistics…`),
  );
  showProgress('');
  yield [`${name} is a bot for good, and is out of the people's leaderboards and statistics.`];
}

async function* resetPassword(accounts: Administration, typed: string): Lines {
  const { name, bannedAt, password } = await accounts.resetPassword(typed);
  yield [
    `${name} is signed out everywhere${bannedAt ? ', and still banned' : ''}. The new password is:`,
  ];
  yield [password];
}

async function* promote(accounts: Administration, typed: string): Lines {
  yield [`${(await accounts.promote(typed)).name} is an admin, and can open the site's /admin.`];
}

async function* demote(accounts: Administration, typed: string): Lines {
  yield [`${(await accounts.demote(typed)).name} is not an admin.`];
}

const administer = (work: (accounts: Administration) => Lines): Promise<void> =>
  runCommand(async () => {
    const { readSettings } = await import('@reverse-hangman/shared/node/settings');
    const { administerAccounts, historyServiceSettings } =
      await import('@reverse-hangman/history-service');
    const settings = readSettings(historyServiceSettings, process.env);
    requireHistory(settings);
    await administerAccounts(settings, async (accounts) => {
      for await (const cells of work(accounts)) console.log(cells.map(printable).join('\t'));
    });
  });

export function addAccountCommands(program: Command): void {
  const accounts = program
    .command('accounts')
    .summary('list, rename and ban accounts; mark a bot; reset a password; name an admin')
    .description('look after accounts; a server may keep running meanwhile')
    .addHelpText('after', '\nDATA_DIR or DATABASE_URL says where they are, as for the server.');

  accounts
    .command('list')
    .description(
      'print a line for each: name, day of joining, id, and whether it is banned, a bot or an admin',
    )
    .argument('[text]', 'only names that contain this')
    .option('--banned', 'only banned accounts')
    .action((containing: string | undefined, { banned }: { banned?: boolean }) =>
      administer((all) => list(all, { containing, banned })),
    );

  accounts
    .command('rename <name> <new>')
    .description('change a name, in finished games too, and end its sessions')
    .action((name: string, newName: string) => administer((all) => rename(all, name, newName)));

  for (const [command, description, work] of [
    ['show', 'print what is known of an account', show],
    ['ban', 'end its sessions, refuse its sign-ins and take it off the leaderboards', ban],
    ['unban', 'lift a ban', unban],
    [
      'bot',
      'mark it as a bot for good, end its sessions and take its games out of the statistics',
      markAsBot,
    ],
    ['reset-password', 'make a new password, print it, and end all sessions', resetPassword],
    ['promote', 'let it use the admin page', promote],
    ['demote', 'take the admin page away from it', demote],
  ] as const) {
    accounts
      .command(`${command} <name>`)
      .description(description)
      .action((name: string) => administer((all) => work(all, name)));
  }
}
