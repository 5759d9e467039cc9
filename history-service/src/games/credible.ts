// Games of format 1 kept any time, even one from a clock that was set back.
import type {
  GameRecord,
  GameSummary,
  SolveFacts,
} from '@reverse-hangman/shared/contracts/history';
import { leastSolveMs } from '@reverse-hangman/shared/games/hashi/terms';

export const credibleSolves = ({ solves = [] }: Pick<GameRecord, 'solves'>): SolveFacts[] =>
  solves.filter((solve) => solve.timeMs >= leastSolveMs(solve));

export const hasFalseTime = (game: Pick<GameRecord, 'solves' | 'tooFast'>): boolean =>
  game.tooFast === true || credibleSolves(game).length < (game.solves?.length ?? 0);

export function withoutNegativeTimes(summary: GameSummary): GameSummary {
  const { board } = summary;
  if (!board?.racers.some(({ timeMs }) => Number(timeMs) < 0)) return summary;
  const racers = board.racers.map((racer) =>
    Number(racer.timeMs) < 0 ? { ...racer, timeMs: null } : racer,
  );
  return { ...summary, board: { ...board, racers } };
}
