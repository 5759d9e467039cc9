import type { Administration } from '@reverse-hangman/history-service';
import type { Command } from 'commander';
import { requireHistory, runCommand } from '../command';
import { printable } from '../play/server/printable';
import { ban, list, rename, resetPassword, show, unban, type Lines } from './reports';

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
    .summary('list, rename and ban accounts; reset a password')
    .description('look after accounts; a server may keep running meanwhile')
    .addHelpText('after', '\nDATA_DIR or DATABASE_URL says where they are, as for the server.');

  accounts
    .command('list')
    .description('print a line for each: name, day of joining, id, and whether it is banned')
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
    ['reset-password', 'make a new password, print it, and end all sessions', resetPassword],
  ] as const) {
    accounts
      .command(`${command} <name>`)
      .description(description)
      .action((name: string) => administer((all) => work(all, name)));
  }
}
