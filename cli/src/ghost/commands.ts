import { defaultMinLength, minLengths } from '@reverse-hangman/shared/games/ghost/terms';
import { languages } from '@reverse-hangman/shared/letters/alphabet';
import { Option, type Command } from 'commander';
import { lazily } from '../lazily';

export function addGhostCommands(program: Command): void {
  program
    .command('ghost')
    .description('find the winning letters in Ghost')
    .command('solve')
    .description('print each fragment, a tab, and the letters that win after it')
    .argument('[fragments...]', 'without any, the empty one')
    .option('--words <file>', 'any word list; without it, the bundled one')
    .addOption(
      new Option('--min-length <letters>', 'the shortest word that counts')
        .choices(minLengths.map(String))
        .default(String(defaultMinLength)),
    )
    .addOption(
      new Option(
        '--language <code>',
        'of the list; without it, English or what the words suggest',
      ).choices(languages),
    )
    .action(lazily(async () => (await import('./solve')).solve));
}
