import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import {
  defaultShape,
  tiebreakSeconds,
  tiebreakShape,
} from '@reverse-hangman/shared/games/hashi/terms';
import { makeBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import type { Numbered } from '@reverse-hangman/shared/games/hashi/notation/board-number';
import { invalidBoard } from '@reverse-hangman/shared/games/hashi/notation/fault';
import { parseGivenBoard } from '@reverse-hangman/shared/games/hashi/notation/given-board';
import { limits } from '@reverse-hangman/shared/limits';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { LRUCache } from 'lru-cache';
import { sharesDevice, type Company, type Words } from '../game';
import type { Random } from '../random';
import { drawPuzzle, parseCounts, seedFrom, type Puzzle } from './puzzle';
import type { Setup } from './race';
import { askAbout, draw, type Drawing, type Drawn } from './work';

type Settings = SettingsOf<'hashi'>;

/** A room's board is checked with every edit of its settings, and again for every game. */
const imports = new LRUCache<string, Puzzle>({ max: 200 });

export const boardInPlay = (): Result<never> =>
  refuse(
    'board-in-play',
    'People are competing on this board just now, in a race or as the daily board. It is free again once that is over.',
  );

/** Only the smallest shapes have so few boards that one in play comes up. */
const maxDraws = 10;

/** A new board, on which nobody competes. */
export async function drawFree<Asked extends Drawing>(
  task: Asked,
  words: Pick<Words, 'work' | 'isInPlay'>,
): Promise<Result<Drawn<Asked>>> {
  for (let draws = 0; draws < maxDraws; draws++) {
    const puzzle = await draw(words, task);
    if (!(await words.isInPlay(puzzle.boardId))) return ok(puzzle);
  }
  return boardInPlay();
}

/** Like any board that is given, it may have been seen before, or be in play. */
async function importNumbered(
  number: string,
  { shape, seed }: Numbered,
  words: Words,
): Promise<Result<Puzzle>> {
  const puzzle = imports.get(number) ?? {
    ...(await draw(words, { about: 'number', shape, seed })),
    imported: true,
  };
  imports.set(number, puzzle);
  return (await words.isInPlay(puzzle.boardId)) ? boardInPlay() : ok(puzzle);
}

async function importPuzzle(text: string, words: Words): Promise<Result<Puzzle>> {
  const given = parseGivenBoard(text);
  if (!given.ok) return given;
  if ('number' in given.value) return importNumbered(given.value.number, given.value, words);
  const boardId = makeBoardId(given.value.board);
  if (await words.isInPlay(boardId)) return boardInPlay();
  const known = imports.get(boardId);
  const puzzle = known ? ok(known) : await askAbout(words, boardId, { about: 'solve', boardId });
  if (puzzle.ok) imports.set(boardId, puzzle.value);
  return puzzle;
}

async function puzzleFor(
  settings: Settings,
  words: Words,
  dealt: Company['dealt'],
): Promise<Result<Puzzle>> {
  if (typeof settings.boardId === 'string') return importPuzzle(settings.boardId, words);
  const { width, height, difficulty } = { ...defaultShape, ...settings };
  const shape = { width, height, difficulty };
  if (!dealt) return drawFree({ about: 'number', shape }, words);
  // A board that is dealt waits for its players, so it comes from far more seeds than have numbers.
  const task = { about: 'draw', shape, seed: dealt.seed } as const;
  return task.seed === undefined ? drawFree(task, words) : ok(await draw(words, task));
}

export async function toSetup(
  settings: Settings,
  words: Words,
  company: Company,
): Promise<Result<Setup>> {
  if (sharesDevice(company)) {
    return refuse(
      'invalid-request',
      'opponent: one device cannot hold a race, so hashi needs "none" or "computer".',
    );
  }
  const { computers, dealt } = company;
  const puzzle = await puzzleFor(settings, words, dealt);
  if (!puzzle.ok) return puzzle;

  const movesPerSeat = Math.min(
    limits.hashiMovesPerSeat,
    Math.floor(limits.hashiMovesPerRace / computers.length),
  );
  const bridges = parseCounts(puzzle.value.solution).reduce((sum, count) => sum + count, 0);
  if (bridges > movesPerSeat) {
    return invalidBoard(
      'board-too-large',
      `This board needs ${bridges} bridges, and each player has at most ${movesPerSeat} moves.`,
    );
  }

  const isAlone = computers.length === 1;
  const { timeLimitSeconds: seconds, playForPlaces } = settings;
  return ok({
    puzzle: puzzle.value,
    computers,
    race: isAlone ? null : { seconds, playForPlaces, needsWinner: false },
    allowsHints: isAlone && !dealt,
    movesPerSeat,
  });
}

export const checkSettings = async (
  { boardId }: Settings,
  words: Words,
): Promise<Result<unknown>> =>
  typeof boardId === 'string' ? importPuzzle(boardId, words) : ok(null);

/** To ask for a size or a difficulty is to ask for new boards again. */
export function editSettings(settings: JsonObject, edit: JsonObject): JsonObject {
  const asksForShape = Object.keys(defaultShape).some((name) => name in edit);
  return { ...settings, ...(asksForShape && { boardId: null }), ...edit };
}

/** So small a board is drawn on the spot, with no worker. The first solution ends the race. */
export const tiebreakSetup = (random: Random): Setup => ({
  puzzle: drawPuzzle(tiebreakShape, seedFrom(random)),
  computers: [false, false],
  race: { seconds: tiebreakSeconds, playForPlaces: false, needsWinner: true },
  allowsHints: false,
  movesPerSeat: limits.hashiTiebreakMovesPerSeat,
});
