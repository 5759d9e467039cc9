// A long race unpacks to tens of megabytes, so a replay is only ever handled a piece at a time.
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createDeflateRaw, createInflateRaw, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { RecordedMove } from '@reverse-hangman/shared/contracts/history';
import { followReplay, type StoredMove } from '@reverse-hangman/shared/replay';
import { parseWithFitSenses } from '@reverse-hangman/shared/unfit-sense';
import { chunksOf } from '../database/database';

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

/**
 * A stored replay names a player by their position in the game, so it stays as it is when an
 * account is deleted or takes a guest over.
 */
export interface StoredReplay {
  packed: Uint8Array;
  /** By position. */
  playerIds: string[];
}

const standInFor = (position: number): string => `"@player ${position}"`;
const standIns = /"@player (\d+)"/g;

export interface Reading {
  opening: JsonObject;
  /** A few at a time. */
  moves: AsyncGenerator<RecordedMove[]>;
  /** After the moves that have been read. */
  view: () => JsonObject;
}

export async function readReplay({ packed, playerIds }: StoredReplay): Promise<Reading> {
  const texts = textsIn(packed);
  const parse = (text: string): unknown =>
    parseWithFitSenses(
      text.replaceAll(standIns, (_, position: string) => `"${playerIds[Number(position)]}"`),
    );
  const { opening } = parse(`${(await texts.next()).value}}`) as Pick<Reading, 'opening'>;
  const follower = followReplay(opening);

  async function* moves(): AsyncGenerator<RecordedMove[]> {
    for await (const text of texts) {
      const first = text.indexOf('{');
      if (first < 0) return;
      const stored = parse(`[${text.slice(first)}]`) as StoredMove[];
      // A stored move may be a small patch to a view that is handed out whole.
      for (const some of chunksOf(stored, movesAtOnce))
        yield some.map((move) => follower.next(move));
    }
  }
  return { opening, moves: moves(), view: () => follower.view() };
}

/** Nearly all replays are smaller, and for them streams would cost more than the work. */
const smallBytes = 4096;

/** Puts stand-ins in place of the players' ids. */
export async function withoutIds({ packed, playerIds }: StoredReplay): Promise<Buffer> {
  const replaced = (text: string): string =>
    playerIds.reduce(
      (rest, id, position) => (id ? rest.replaceAll(`"${id}"`, standInFor(position)) : rest),
      text,
    );
  if (packed.length <= smallBytes)
    return deflateRawSync(replaced(inflateRawSync(packed).toString()), { level: 3, memLevel: 5 });

  async function* pieces(): AsyncGenerator<string> {
    for await (const text of textsIn(packed)) yield replaced(text);
  }
  return pipeline(pieces, createDeflateRaw({ level: 3 }), (deflated) => buffer(deflated));
}
