import type { Command } from 'commander';

const settingsHelp = `
Settings are environment variables. The common ones, with their defaults:
  PORT=3000           the port to listen on
  HOST=127.0.0.1      0.0.0.0 lets other devices in
  DATA_DIR            where games and accounts are kept
  PUBLIC_URL          the site's address, for room links and QR codes
  BASE_PATH=/         a sub-path, such as /games/
  TRUST_PROXY=off     how many proxies stand in front
  SIGN_UP=open        "invite" or "closed" limits who gets an account
  GUESTS=on           "invited" or "off" limits who plays without one
  DATABASE_URL        a MySQL database for the history, in place of SQLite
  REDIS_URL           a Redis for live games, so that several servers share them
  BACKUP_SCHEDULE     a cron expression or "off"; by default daily at 03:30
  DICTIONARY_API_URL  "off" stops every call to an outside dictionary

For example:
  HOST=0.0.0.0 PORT=8000 reverse-hangman serve

The manual's page docs/hosting.md has them all.`;

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .summary('run the website')
    .description('run the website and all services in one process, and print the address')
    .addHelpText('after', settingsHelp)
    .showHelpAfterError()
    .action(async () => {
      const { runProcess } = await import('@reverse-hangman/shared/node/process');
      const { serve } = await import('./serve');
      await runProcess('Reverse Hangman', serve);
    });
}
