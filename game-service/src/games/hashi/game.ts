import type { Team } from '@reverse-hangman/shared/contracts/game';
import { boardOutlineSchema } from '@reverse-hangman/shared/contracts/history';
import { at, type Span } from '@reverse-hangman/shared/games/hashi/board';
import { hashiContract } from '@reverse-hangman/shared/games/hashi/contract';
import { leastSolveMs, maxRacers, minutesBegun } from '@reverse-hangman/shared/games/hashi/terms';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { DefinitionOf, Facts, Words } from '../game';
import { pairFor } from './bridge';
import { computerMove, pauseMs } from './computer';
import { dealing } from './dealing';
import { layoutFor, parseCounts } from './puzzle';
import { isDealt, isOver, type Race, type Setup } from './race';
import { rules, type Action } from './rules';
import { boardInPlay, checkSettings, editSettings, toSetup } from './setup';
import { statusOf, viewOf } from './view';
import { answerTo, askAbout, laneOf, type Task } from './work';

/** A round for each person, whose points are the minutes that the solution took. */
function factsOf(race: Race, seats: readonly Team[]): Facts {
  const { boardId, difficulty, imported } = race.setup.puzzle;
  const { width, height } = layoutFor(boardId);
  const hinted = race.hints > 0;
  const people = race.racers.flatMap(({ timeMs }, seat) =>
    (seats[seat]?.players ?? []).map(({ id }) => ({ id, timeMs, status: statusOf(race, seat) })),
  );
  const isTooFast = (timeMs: number | null): boolean =>
    !imported && !race.untimed && timeMs !== null && timeMs < leastSolveMs({ width, height });
  const isTimed = !imported && !hinted && !race.untimed && !race.pauses;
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

/** A board that was free when it was given may have come into play since. */
const isOffLimits = async ({ setup: { puzzle } }: Race, words: Words): Promise<boolean> =>
  puzzle.imported && words.isInPlay(puzzle.boardId);

async function toHint(
  { setup, racers }: Race,
  spans: Span[],
  words: Words,
): Promise<Result<Action>> {
  const { puzzle, race, allowsHints } = setup;
  if (!allowsHints)
    return refuse('forbidden', `${race ? 'A race' : 'A challenge'} is played without hints.`);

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
  dealing,

  async toAction(move, race, words) {
    // The computer's bridges would spell the solution in the replay.
    const isHelped = move.type === 'hint' || race.setup.computers.includes(true);
    if (isHelped && (await isOffLimits(race, words))) return boardInPlay();
    return move.type === 'hint' ? toHint(race, move.marks ?? [], words) : ok(move);
  },
  close: async (race, words) =>
    (await isOffLimits(race, words)) ? { ...race, sealed: true } : race,
  contestedBoard(race) {
    const { puzzle, computers } = race.setup;
    const people = computers.filter((computer) => !computer).length;
    return (people > 1 || isDealt(race)) && !puzzle.imported && !isOver(race)
      ? puzzle.boardId
      : null;
  },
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
