import { Argument, type Command } from 'commander';
import { modes, type Mode, type Wishes } from './client';

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play in the terminal')
    .addArgument(new Argument('[game]', 'go straight into a game').choices(modes))
    .option('--server <url>', 'the address of the server; without it, one is started for you')
    .option(
      '--code <code>',
      'the code or link of a room or a challenge; some servers take no guest without one',
    )
    .option('--sign-in', 'sign in to your account on that server first')
    .addHelpText(
      'after',
      '\nA script can play as your account with a token from its page in REVERSE_HANGMAN_TOKEN.',
    )
    .action(async (mode: Mode | undefined, wishes: Wishes) => {
      const { play } = await import('./play');
      await play(mode, wishes, process.env);
    });
}
