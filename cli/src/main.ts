import { runProcess } from '@reverse-hangman/shared/node/process';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { serve } from './serve/serve';

const program = new Command('reverse-hangman')
  .description('Word games for friends, on your own server.')
  .version(manifest.version);

program
  .command('serve')
  .description('run the website and all services in one process, and print the address')
  .addHelpText(
    'after',
    '\nSettings come from the environment: PORT, HOST, DATA_DIR, DATABASE_URL and more.',
  )
  .action(() => runProcess('Reverse Hangman', serve));

await program.parseAsync();
