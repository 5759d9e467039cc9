import { createReadStream, existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Board } from '@reverse-hangman/shared/games/hashi/board';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { limits } from '@reverse-hangman/shared/limits';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import { refuse, type Result } from '@reverse-hangman/shared/result';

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

async function boardIn(name: string, stream: Readable): Promise<Result<Board>> {
  const refusal = (detail: string): Result<never> => refuse('invalid-board', `${name}${detail}`);
  try {
    const text = await textOf(stream);
    if (text.trim() === '') return refusal(' is empty.');
    if (text.includes('\0')) return refusal(' is not text in UTF-8, or in UTF-16 with its mark.');
    const board = parseBoard(text);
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
  const board = parseBoard(source);
  if (board.ok) return board;
  if (looksLikeFile(source)) return refuse('invalid-board', `There is no file ${source}.`);
  return board.refusal.reason === 'no-board'
    ? refuse('invalid-board', `${board.refusal.detail} There is no file of that name either.`)
    : board;
}
