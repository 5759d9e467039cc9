import type { MoveEnvelope } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Verdict } from '@reverse-hangman/shared/contracts/puzzle';
import type { Encounter } from '@reverse-hangman/shared/glicko';
import { parse } from '@reverse-hangman/shared/parse';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import { games } from '../games/registry';
import type { PuzzleCore } from './core';
import { afterRetried } from './mistakes';
import { solutionOf, type ProvedPuzzle } from './puzzle';
import { msLeft } from './run';
import { afterRushed, showRush } from './rush';
import { glickoAt, standingOf, withAnswer, type Answer, type Solver } from './solver';
import { afterRated, movesPuzzles } from './stream';

interface Attempt {
  puzzleId: string;
  sent: MoveEnvelope;
  /** When it arrived. */
  at: number;
}

/** How the puzzle waits for this player's answer, if it does. */
function modeOf({ open, rush, mistakes }: Solver, id: string): Answer['mode'] | null {
  if (Object.values(open).includes(id)) return 'rated';
  if (rush?.puzzleId === id) return 'rush';
  return mistakes.some((mistake) => mistake.id === id) ? 'mistake' : null;
}

function judged(puzzle: ProvedPuzzle, sent: MoveEnvelope): Pick<Answer, 'move' | 'correct'> {
  const { contract, puzzles } = games[puzzle.kind];
  if (!puzzles) throw new Error(`${puzzle.kind} has no puzzles.`);
  const { seat: _seat, turn: _turn, ...bare } = sent;
  const move = parse(contract.move, bare);
  return { move, correct: orThrow(puzzles.judge(puzzle, move)) };
}

async function answered(
  core: PuzzleCore,
  solver: Solver,
  mode: Answer['mode'],
  { puzzleId, sent, at }: Attempt,
): Promise<Solver> {
  const run = mode === 'rush' ? solver.rush : null;
  if (run && msLeft(run, at) === 0) throw new ProblemError('turn-over', 'The rush is over.');
  const mistake = solver.mistakes.find(({ id }) => id === puzzleId);
  const puzzle = mistake ?? (await core.supply.puzzle(puzzleId));
  const given = { puzzleId, mode, at, ...judged(puzzle, sent) };

  let after: Solver;
  if (run) after = await afterRushed(core, solver, run, given);
  else if (mistake) after = afterRetried(solver, mistake, given.correct);
  else after = afterRated(solver, puzzle, given);

  const { rating, provisional } = standingOf(after, at);
  const before = standingOf(solver, at).rating;
  return withAnswer(after, { ...given, before, rating, provisional, mistake });
}

export async function verdictOn({ supply }: PuzzleCore, answer: Answer): Promise<Verdict> {
  const { puzzleId, mistake, move, correct, rating, before, provisional } = answer;
  const puzzle = mistake ?? (await supply.puzzle(puzzleId));
  return { correct, ...solutionOf(puzzle, move), rating, before, provisional };
}

/** Whichever answer is stored first is the one whose verdict every caller gets. */
export async function answerPuzzle(
  core: PuzzleCore,
  player: Player,
  puzzleId: string,
  sent: MoveEnvelope,
): Promise<Verdict> {
  const at = core.now();
  let opponent = null as Encounter['opponent'] | null;
  const solver = await core.keeper.change(player, (before) => {
    const mode = modeOf(before, puzzleId);
    opponent = mode === 'rated' && movesPuzzles(player, before, at) ? glickoAt(before, at) : null;
    return mode ? answered(core, before, mode, { puzzleId, sent, at }) : before;
  });

  const answer = solver.answers.find((one) => one.puzzleId === puzzleId);
  if (!answer) throw new ProblemError('not-found', 'No such puzzle waits for your answer.');
  if (opponent) core.supply.rate(puzzleId, { opponent, score: Number(!answer.correct) });
  const verdict = await verdictOn(core, answer);
  return answer.mode === 'rush' ? { ...verdict, rush: await showRush(core, solver) } : verdict;
}
