import type { HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { pairOf, spanOf } from '@reverse-hangman/shared/games/hashi/layout';
import { invalidBoard } from '@reverse-hangman/shared/games/hashi/notation/fault';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import { limits } from '@reverse-hangman/shared/limits';
import { ok, type Result } from '@reverse-hangman/shared/result';
import { nextDeduction } from './deductions/hint';
import { sentenceFor } from './deductions/sentence';
import { layoutFor, parseCounts, type Puzzle } from './puzzle';
import { search } from './search/search';

export interface HintQuery {
  puzzle: Puzzle;
  counts: Counts;
  /** The pairs marked "no bridge here". */
  marks: number[];
}

type Advice = Omit<HashiHint, 'text'>;

/** Up to `most` solutions that have all these bridges. */
type Extend = (atLeast: Counts, most: 1 | 2) => ReturnType<typeof search>;

export const pairsAbove = (counts: Counts, other: Counts): number[] =>
  counts.flatMap((count, pair) => (count > at(other, pair) ? [pair] : []));

function about({ boardId }: Puzzle, reason: Advice['reason'], pair: number, to: Counts): Advice {
  const bridges = [{ ...spanOf(layoutFor(boardId), pair), count: at(to, pair) }];
  return { reason, island: null, bridges, deadEnd: null, ruledOut: [] };
}

/**
 * For a position that leads to no solution. A bridge that one solution lacks may belong to another,
 * so the bridges are taken in one by one, until one fits none.
 */
function mistakeIn(query: HintQuery, solution: Counts, extend: Extend): Advice {
  const { puzzle, counts } = query;
  const pair = at(pairsAbove(counts, solution), 0);
  const agreed = counts.map((count, other) => Math.min(count, at(solution, other)));
  const [closer] = puzzle.unique ? [] : extend(agreed.with(pair, at(counts, pair)), 1).solutions;
  return closer ? mistakeIn(query, closer, extend) : about(puzzle, 'mistake', pair, solution);
}

/** For a position that leads to this solution, and perhaps to others. */
function nextStep({ puzzle, counts, marks }: HintQuery, solution: Counts, extend: Extend): Advice {
  const layout = layoutFor(puzzle.boardId);
  const missing = pairsAbove(solution, counts);
  const doubtful = missing.filter((pair) => marks.includes(pair) && counts[pair] === 0);

  function isTheOnlyWay(): boolean {
    const { solutions, gaveUp } = extend(counts, 2);
    return solutions.length === 1 && !gaveUp;
  }
  if (doubtful.length > 0 && (puzzle.unique || isTheOnlyWay()))
    return about(puzzle, 'wrong-mark', at(doubtful, 0), solution);

  const deduction = nextDeduction(layout, counts);
  if (!deduction) {
    const unmarked = missing.find((pair) => !doubtful.includes(pair));
    return about(puzzle, 'search', unmarked ?? at(missing, 0), solution);
  }
  const marked = doubtful.find((pair) =>
    deduction.bridges.some((one) => pairOf(layout, one) === pair),
  );
  return marked === undefined ? deduction : about(puzzle, 'wrong-mark', marked, solution);
}

/** First a mistake, then a wrong mark, then the next deduction. For a position that is not solved. */
export function hintFor(query: HintQuery, isOutOfTime: () => boolean): Result<HashiHint> {
  const { puzzle, counts } = query;
  const layout = layoutFor(puzzle.boardId);
  const extend: Extend = (atLeast, most) => search(layout, { most, atLeast, isOutOfTime });
  const worded = (advice: Advice): Result<HashiHint> =>
    ok({ ...advice, text: sentenceFor(layout, advice) });

  const known = parseCounts(puzzle.solution);
  if (pairsAbove(counts, known).length === 0) return worded(nextStep(query, known, extend));
  if (puzzle.unique) return worded(mistakeIn(query, known, extend));

  const { solutions, gaveUp } = extend(counts, 1);
  const [other] = solutions;
  if (other) return worded(nextStep(query, other, extend));
  if (!gaveUp) return worded(mistakeIn(query, known, extend));
  return invalidBoard(
    'search-gave-up',
    `The search could not tell in ${limits.searchSeconds} seconds whether these bridges lead to a solution.`,
  );
}
