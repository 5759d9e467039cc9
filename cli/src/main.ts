import { defaultMinLength, minLengths } from '@reverse-hangman/shared/games/ghost/terms';
import { defaultShape, difficulties, sideRange } from '@reverse-hangman/shared/games/hashi/terms';
import { languages } from '@reverse-hangman/shared/letters/alphabet';
import { runProcess } from '@reverse-hangman/shared/node/process';
import { Argument, Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addAccountCommands } from './accounts/commands';
import { addBackupCommands } from './backup/commands';
import { runCommand } from './command';
import { solve } from './ghost/solve';
import { generate } from './hashi/generate';
import {
  maxCount,
  maxSeconds,
  maxSeed,
  parseSeconds,
  parseSize,
  wholeNumber,
} from './hashi/options';
import { solve as solveHashi } from './hashi/solve';
import { modes, type Mode } from './play/modes';

// A command imports its code when it runs, so that it does not wait for the others'.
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
  .action(async () => {
    const { serve } = await import('./serve/serve');
    await runProcess('Reverse Hangman', serve);
  });

program
  .command('play')
  .description('play in the terminal')
  .addArgument(new Argument('[game]', 'go straight into a game').choices(modes))
  .option('--server <url>', 'the address of the server; without it, one is started for you')
  .action(async (mode: Mode | undefined, { server }: { server?: string }) => {
    const { play } = await import('./play/play');
    await play(mode, server, process.env);
  });

program
  .command('ghost')
  .description('work out Ghost')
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
  .action(solve);

const hashi = program.command('hashi').description('make and solve Hashi boards');

const { width, height, difficulty } = defaultShape;

hashi
  .command('generate')
  .description('print the IDs of new boards, one a line; each has exactly one solution')
  .addOption(
    new Option('--size <size>', `such as 15x10 or 15, from ${sideRange.min} to ${sideRange.max}`)
      .argParser(parseSize)
      .default({ width, height }, `${width}x${height}`),
  )
  .addOption(
    new Option('--difficulty <level>', 'the lowest solver level that finishes a board')
      .choices(difficulties)
      .default(difficulty),
  )
  .option('--count <boards>', `at most ${maxCount}`, wholeNumber(1, maxCount), 1)
  .option('--seed <number>', 'the same seed gives the same boards', wholeNumber(0, maxSeed))
  .action(generate);

hashi
  .command('solve')
  .description('solve a board, and say whether it has no solution, one or several')
  .argument('<board>', 'an ID, a URL, a grid with / between its rows, a file, or - for the input')
  .option('--json', 'print {solutions, bridges}: 2 means several, and null that time ran out')
  .option('--seconds <seconds>', `how long to search, at most ${maxSeconds}`, parseSeconds, 30)
  .action(solveHashi);

program
  .command('stats')
  .description('look after the statistics')
  .command('rebuild')
  .description('count every finished game again; a server may keep running meanwhile')
  .addHelpText('after', '\nDATA_DIR or DATABASE_URL says where the games are, as for the server.')
  .action(async () => {
    const { rebuild } = await import('./stats/rebuild');
    await runCommand(() => rebuild(process.env));
  });

addBackupCommands(program);
addAccountCommands(program);

await program.parseAsync();
