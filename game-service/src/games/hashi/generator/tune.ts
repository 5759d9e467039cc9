// Changes a draft one pair at a time, until it has the level asked for.
import { difficulties, type Difficulty } from '@reverse-hangman/shared/games/hashi/terms';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { pick, type Random } from '../../random';
import { deduce } from '../deductions/grade';
import { missingIn, openTo, undoTo, type SketchPair } from '../deductions/sketch';
import { isFree, isOnLoop, setBridges, type Draft } from './draft';

/** The share of the bridges that the level below must leave unplaced. */
const resistance = 0.25;

/** A board that stays solvable while it gets harder is the quickest to judge. */
const tooHardWeight = 4;

const changesPerPair = 2;
const loopOpeningChance = 0.25;

interface Verdict {
  /** How far the board is from its level. */
  distance: number;
  /** Where a change is most likely to help. */
  suspects: SketchPair[];
}

const worse: Verdict = { distance: Infinity, suspects: [] };

function judge({ sketch, solution }: Draft, level: Difficulty, toMatch = Infinity): Verdict {
  undoTo(sketch, 0);
  const below = difficulties[difficulties.indexOf(level) - 1];
  let tooEasy = 0;
  if (below) {
    const wanted = Math.ceil(resistance * missingIn(sketch));
    deduce(sketch, below);
    tooEasy = Math.max(0, wanted - missingIn(sketch));
    if (tooEasy > toMatch) return worse;
  }
  const givenAway = sketch.pairs.filter(({ placed }) => placed > 0);
  deduce(sketch, level, solution);
  const tooHard = missingIn(sketch);
  return {
    distance: tooEasy + tooHardWeight * tooHard,
    suspects: tooHard > 0 ? sketch.pairs.filter((pair) => openTo(pair) > 0) : givenAway,
  };
}

/** Another count for a pair, which leaves the solution connected and without a crossing. */
function otherCount(draft: Draft, pair: SketchPair, random: Random): number | null {
  const count = at(draft.solution, pair.index);
  if (count === 0) return isFree(draft, pair) ? pick([1, 2], random) : null;
  if (random() < loopOpeningChance && isOnLoop(draft, pair)) return 0;
  return count === 1 ? 2 : 1;
}

/** Says whether it got there. A change that leads further away is taken back. */
export function tune(draft: Draft, level: Difficulty, random: Random): boolean {
  const changes = changesPerPair * draft.solution.length;
  let verdict = judge(draft, level);
  for (let change = 0; change < changes && verdict.distance > 0; change++) {
    const pair = pick(verdict.suspects, random);
    const before = at(draft.solution, pair.index);
    const count = otherCount(draft, pair, random);
    if (count === null) continue;
    setBridges(draft, pair, count);
    const next = judge(draft, level, verdict.distance);
    if (next.distance <= verdict.distance) verdict = next;
    else setBridges(draft, pair, before);
  }
  return verdict.distance === 0;
}
