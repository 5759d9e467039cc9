import { createReadStream, existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import {
  drawNumberedHashi,
  gradeHashi,
  searchHashi,
  type HashiFindings,
} from '@reverse-hangman/game-service';
import { at, type Board, type Bridge } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { parseGivenBoard } from '@reverse-hangman/shared/games/hashi/notation/given-board';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { bridgesOf } from '@reverse-hangman/shared/games/hashi/position';
import { limits } from '@reverse-hangman/shared/limits';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';

/** More than the longest board in any encoding. That much tells enough, also of an endless pipe. */
const maxBytes = 4 * limits.boardLength;

async function textOf(stream: Readable): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > maxBytes) break;
  }
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function boardFrom(text: string): Result<Board> {
  const given = parseGivenBoard(text);
  if (!given.ok) return given;
  return 'board' in given.value
    ? ok(given.value.board)
    : parseBoard(drawNumberedHashi(given.value).boardId);
}

async function boardIn(name: string, stream: Readable): Promise<Result<Board>> {
  const refusal = (detail: string): Result<never> => refuse('invalid-board', `${name}${detail}`);
  try {
    const text = await textOf(stream);
    if (text.trim() === '') return refusal(' is empty.');
    if (text.includes('\0')) return refusal(' is not text in UTF-8, or in UTF-16 with its mark.');
    const board = boardFrom(text);
    return board.ok ? board : refusal(`: ${board.refusal.detail}`);
  } catch (error) {
    const code = String(errorCode(error));
    return refusal(code === 'EISDIR' ? ' is a folder.' : ` cannot be read (${code}).`);
  }
}

/** A name with an ending such as `.has`, or a path that does not start like a grid. */
const looksLikeFile = (source: string): boolean =>
  /^[^:?#\n]{0,300}\.[a-z]{2,4}$|^\.{0,2}\/[a-z]/i.test(source);

/** `source` is `-` for the standard input, the name of a file, or else the board itself. */
export async function readBoard(source: string): Promise<Result<Board>> {
  if (source === '-') return boardIn('The input', process.stdin);
  if (existsSync(source)) return boardIn(source, createReadStream(source));
  const board = boardFrom(source);
  if (board.ok) return board;
  if (looksLikeFile(source)) return refuse('invalid-board', `There is no file ${source}.`);
  return board.refusal.reason === 'no-board'
    ? refuse('invalid-board', `${board.refusal.detail} There is no file of that name either.`)
    : board;
}

/** A letter is about half as wide as it is high, and touching islands need room for their bridge. */
const across = 4;
const down = 2;

export function draw({ width, height, islands }: Board, bridges: readonly Bridge[]): string {
  const lines = Array.from({ length: (height - 1) * down + 1 }, (_, y) =>
    Array.from({ length: (width - 1) * across + 1 }, (_, x): string =>
      x % across === 0 && y % down === 0 ? '·' : ' ',
    ),
  );
  for (const { from, to, count } of bridges) {
    const sign = at(from[1] === to[1] ? '─═' : '│║', count - 1);
    for (let y = from[1] * down; y <= to[1] * down; y++)
      at(lines, y).fill(sign, from[0] * across, to[0] * across + 1);
  }
  for (const { x, y, n } of islands) {
    const line = at(lines, y * down);
    line.fill(' ', Math.max(x * across - 1, 0), x * across + 2)[x * across] = String(n);
  }
  return lines.map((line) => line.join('').trimEnd()).join('\n');
}

export interface SolveOptions {
  json?: boolean;
  seconds: number;
}

function verdictOn(layout: Layout, { solutions, gaveUp }: HashiFindings, seconds: number): string {
  const board = `This ${layout.width}×${layout.height} board`;
  if (gaveUp) {
    const known =
      solutions.length > 0
        ? 'has this solution, and may have others'
        : 'may or may not have a solution';
    return `The search ran out of time after ${seconds} s. ${board} ${known}. Allow more with --seconds.`;
  }
  if (solutions.length === 0) return `${board} has no solution.`;
  if (solutions.length > 1) return `${board} has several solutions, and this is one of them.`;
  return `${board} has exactly one solution. Its level is ${gradeHashi(layout)?.difficulty ?? 'beyond hard'}.`;
}

export async function solve(source: string, { json, seconds }: SolveOptions): Promise<void> {
  const board = await readBoard(source);
  if (!board.ok) {
    console.error(board.refusal.detail.replace(/[\p{Cc}\p{Cf}]/gu, '?'));
    process.exitCode = 1;
    return;
  }

  const layout = layoutOf(board.value);
  const end = performance.now() + seconds * 1000;
  const findings = searchHashi(layout, { most: 2, isOutOfTime: () => performance.now() > end });
  const { solutions, gaveUp } = findings;
  const bridges = bridgesOf(layout, solutions[0] ?? []);

  if (json) {
    console.log(JSON.stringify({ solutions: gaveUp ? null : solutions.length, bridges }));
    if (gaveUp) console.error(verdictOn(layout, findings, seconds));
  } else console.log(`${draw(layout, bridges)}\n\n${verdictOn(layout, findings, seconds)}`);
}
