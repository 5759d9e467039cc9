import { Argument, type Command } from 'commander';
import { modes, type Mode } from './client';

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play in the terminal')
    .addArgument(new Argument('[game]', 'go straight into a game').choices(modes))
    .option('--server <url>', 'the address of the server; without it, one is started for you')
    .action(async (mode: Mode | undefined, { server }: { server?: string }) => {
      const { play } = await import('./play');
      await play(mode, server, process.env);
    });
}
