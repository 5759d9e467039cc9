import { hashiContract } from '@reverse-hangman/shared/games/hashi/contract';
import { dailyShape, maxRacers } from '@reverse-hangman/shared/games/hashi/terms';
import { at, type Span } from '@reverse-hangman/shared/games/hashi/board';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { DefinitionOf, Words } from '../game';
import { pairFor } from './bridge';
import { computerMove, pauseMs } from './computer';
import { factsOf } from './facts';
import { layoutFor, parseCounts } from './puzzle';
import type { Race, Setup } from './race';
import { rules, type Action } from './rules';
import { checkSettings, editSettings, toSetup } from './setup';
import { answerTo, askAbout, laneOf, type Task } from './work';

async function toHint(
  { setup, racers }: Race,
  spans: Span[],
  words: Words,
): Promise<Result<Action>> {
  const { puzzle, race, allowsHints } = setup;
  if (!allowsHints)
    return refuse('forbidden', `${race ? 'A race' : 'The daily board'} is played without hints.`);

  const marks: number[] = [];
  for (const span of spans) {
    const pair = pairFor(layoutFor(puzzle.boardId), span);
    if (!pair.ok) return pair;
    marks.push(pair.value);
  }
  const counts = parseCounts(at(racers, 0).counts);
  const hint = await askAbout(words, puzzle.boardId, { about: 'hint', puzzle, counts, marks });
  return hint.ok ? ok({ type: 'hint', hint: hint.value }) : hint;
}

export const hashi: DefinitionOf<'hashi', Race, Setup, Action> = {
  contract: hashiContract,
  seats: { least: 1, most: maxRacers },
  teamSize: 1,
  rules,

  toSetup,
  checkSettings,
  editSettings,
  secretSettings: ['boardId'],
  dailySettings: dailyShape,

  toAction: (move, race, words) =>
    move.type === 'hint' ? toHint(race, move.marks ?? [], words) : ok(move),
  work: (task, random) => ({ answer: answerTo(task as Task, random) }),

  computerMove,
  laneFor: ({ setup: { puzzle } }) => laneOf(puzzle.boardId, puzzle.needsLongSearch ?? false),
  pauseMs,

  // The rules hold each seat to a limit of its own.
  maxMoves: () => Infinity,
  recorded: (move) => (move.type === 'hint' ? { type: 'hint' } : move),
  spelledByMoves: ['bridges'],
  facts: factsOf,
};
