import type { Team } from '@reverse-hangman/shared/contracts/game';
import { boardOutlineSchema } from '@reverse-hangman/shared/contracts/history';
import { leastSolveMs, minutesBegun } from '@reverse-hangman/shared/games/hashi/terms';
import type { Facts } from '../game';
import { layoutFor } from './puzzle';
import type { Race } from './race';
import { statusOf, viewOf } from './view';

/** A round for each person, whose points are the minutes that the solution took. */
export function factsOf(race: Race, seats: readonly Team[]): Facts {
  const { boardId, difficulty, imported } = race.setup.puzzle;
  const { width, height } = layoutFor(boardId);
  const hinted = race.hints > 0;
  const people = race.racers.flatMap(({ timeMs }, seat) =>
    (seats[seat]?.players ?? []).map(({ id }) => ({ id, timeMs, status: statusOf(race, seat) })),
  );
  const isTooFast = (timeMs: number | null): boolean =>
    !imported && !race.untimed && timeMs !== null && timeMs < leastSolveMs({ width, height });
  const isTimed = !imported && !hinted && !race.untimed;
  return {
    score: null,
    board: boardOutlineSchema.parse(viewOf(race, 'spectator')),
    rounds: people.map(({ id, timeMs, status }) => ({
      word: '',
      listable: false,
      wordmasterId: null,
      guesserId: id,
      guesses: [],
      outcome: status === 'solved' && hinted ? 'solved-with-hints' : status,
      points: timeMs === null ? 0 : minutesBegun(timeMs),
    })),
    solves: people.flatMap(({ id, timeMs }) =>
      timeMs === null || difficulty === null || isTooFast(timeMs) || !isTimed
        ? []
        : [{ playerId: id, width, height, difficulty, timeMs }],
    ),
    ...(people.some(({ timeMs }) => isTooFast(timeMs)) && { tooFast: true }),
  };
}
