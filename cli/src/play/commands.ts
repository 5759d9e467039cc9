import { Argument, type Command } from 'commander';
import { modes, type Mode } from './client';

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play in the terminal')
    .addArgument(new Argument('[game]', 'go straight into a game').choices(modes))
    .option('--server <url>', 'the address of the server; without it, one is started for you')
    .option('--code <code>', "a room's code, to join it; some servers take no guest without one")
    .addHelpText(
      'after',
      '\nTo play as your account, set REVERSE_HANGMAN_TOKEN to a token from its page.',
    )
    .action(async (mode: Mode | undefined, wishes: { server?: string; code?: string }) => {
      const { play } = await import('./play');
      await play(mode, wishes, process.env);
    });
}
