import type { Command } from 'commander';
import { runCommand } from '../command';

export function addStatsCommands(program: Command): void {
  program
    .command('stats')
    .description('rebuild the statistics')
    .command('rebuild')
    .description('count every finished game again; a server may keep running meanwhile')
    .addHelpText('after', '\nDATA_DIR or DATABASE_URL says where the games are, as for the server.')
    .action(async () => {
      const { rebuild } = await import('./rebuild');
      await runCommand(() => rebuild(process.env));
    });
}
