// A long race unpacks to tens of megabytes, so a replay is only ever handled a piece at a time.
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createDeflateRaw, createInflateRaw } from 'node:zlib';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { RecordedMove } from '@reverse-hangman/shared/contracts/history';
import { followReplay, type StoredMove } from '@reverse-hangman/shared/replay';
import { chunksOf } from '../database/sql';

const chunkSize = 32 * 1024;
const movesAtOnce = 50;
const [open, close, quote, backslash] = Buffer.from('{}"\\');

/** Cuts `{"opening":{…},"moves":[{…},…]}` into pieces of text that each end with a whole object. */
async function* textsIn(packed: Uint8Array): AsyncGenerator<string> {
  let [depth, inString, escaped] = [0, false, false];
  let rest: Buffer[] = [];
  const chunks = createInflateRaw({ chunkSize }).end(packed) as AsyncIterable<Buffer>;
  let hasOpening = false;

  for await (const chunk of chunks) {
    let [start, end] = [0, 0];
    const take = (): string => {
      const text = Buffer.concat([...rest, chunk.subarray(start, end)]).toString();
      [start, rest] = [end, []];
      return text;
    };
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (escaped) escaped = false;
      else if (byte === backslash) escaped = true;
      else if (byte === quote) inString = !inString;
      else if (inString) continue;
      else if (byte === open) depth++;
      else if (byte === close && --depth === 1) {
        end = at + 1;
        if (!hasOpening) yield take();
        hasOpening = true;
      }
    }
    if (end > start) yield take();
    rest.push(chunk.subarray(start));
  }
  yield Buffer.concat(rest).toString();
}

export interface Reading {
  opening: JsonObject;
  /** A few at a time. */
  moves: AsyncGenerator<RecordedMove[]>;
  /** After the moves that have been read. */
  view: () => JsonObject;
}

export async function readReplay(packed: Uint8Array): Promise<Reading> {
  const texts = textsIn(packed);
  const { opening } = JSON.parse(`${(await texts.next()).value}}`) as Pick<Reading, 'opening'>;
  const follower = followReplay(opening);

  async function* moves(): AsyncGenerator<RecordedMove[]> {
    for await (const text of texts) {
      const first = text.indexOf('{');
      if (first < 0) return;
      const stored = JSON.parse(`[${text.slice(first)}]`) as StoredMove[];
      // A stored move may be a small patch to a view that is handed out whole.
      for (const some of chunksOf(stored, movesAtOnce))
        yield some.map((move) => follower.next(move));
    }
  }
  return { opening, moves: moves(), view: () => follower.view() };
}

/** Replaces a text, such as a quoted id, which lies within one move wherever it occurs. */
export function replaceInReplay(packed: Uint8Array, from: string, to: string): Promise<Buffer> {
  async function* replaced(): AsyncGenerator<string> {
    for await (const text of textsIn(packed)) yield text.replaceAll(from, to);
  }
  return pipeline(replaced, createDeflateRaw({ level: 3 }), (deflated) => buffer(deflated));
}
