import type { Command } from 'commander';
import { runCommand } from '../command';

const settingsHelp =
  '\nDATA_DIR, DATABASE_URL, REDIS_URL and AUTH_SECRET say where the site is, as for the server.';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .summary('write the whole site into one file')
    .description('write the whole site into one file; a server may keep running meanwhile')
    .argument('<file>', 'or - for the standard output')
    .option('--overwrite', 'replace the file if it exists')
    .addHelpText('after', settingsHelp)
    .action(async (file: string, { overwrite = false }: { overwrite?: boolean }) => {
      const { backup } = await import('./backup');
      await runCommand(() => backup(file, overwrite, process.env));
    });

  program
    .command('schedule-backups')
    .summary('make backups where services run alone')
    .description('make backups by BACKUP_SCHEDULE until it is stopped; `serve` does so by itself')
    .addHelpText('after', settingsHelp)
    .action(async () => {
      const { runSchedule } = await import('./schedule/service');
      await runSchedule();
    });

  program
    .command('restore')
    .summary('fill a site from a backup')
    .description('fill a site from a backup, on any database; stop its servers first')
    .argument('<file>', 'or - for the standard input')
    .option('--replace', 'give up the games and accounts that the site holds')
    .addHelpText('after', settingsHelp)
    .action(async (file: string, { replace = false }: { replace?: boolean }) => {
      const { restore } = await import('./restore');
      await runCommand(() => restore(file, replace, process.env));
    });

  program
    .command('adopt')
    .summary('go on after a part of the site is lost')
    .description(
      'take the history and the live games as they now are, and give up what is missing; stop the servers first',
    )
    .addHelpText('after', settingsHelp)
    .action(async () => {
      const { adopt } = await import('./restore');
      await runCommand(() => adopt(process.env));
    });
}
