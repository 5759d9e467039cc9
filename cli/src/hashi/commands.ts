import { defaultShape, difficulties, sideRange } from '@reverse-hangman/shared/games/hashi/terms';
import { Option, type Command } from 'commander';
import { lazily } from '../lazily';
import { maxCount, maxSeconds, maxSeed, parseSeconds, parseSize, wholeNumber } from './options';

export function addHashiCommands(program: Command): void {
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
    .action(lazily(async () => (await import('./generate')).generate));

  hashi
    .command('solve')
    .description('solve a board, and say whether it has no solution, one or several')
    .argument(
      '<board>',
      'a number, an ID, a URL, a grid with / between its rows, a file, or - for the input',
    )
    .option('--json', 'print {solutions, bridges}: 2 means several, and null that time ran out')
    .option('--seconds <seconds>', `how long to search, at most ${maxSeconds}`, parseSeconds, 30)
    .action(lazily(async () => (await import('./solve')).solve));
}
