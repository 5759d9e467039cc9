import { extname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import type { Response } from 'express';
import { turnFor } from '../games/turns';

/** A reader who takes nothing for this long is dropped. */
const stallMs = 60_000;

/**
 * Sends text no faster than it is read, each piece in its turn, and stops when the reader goes. A
 * failure before the first piece is thrown. A later one breaks the connection, so that no client
 * takes what it has for the whole.
 */
export async function sendText(
  response: Response,
  text: AsyncGenerator<string>,
  logger: Logger,
  headers: Record<string, string> = {},
): Promise<void> {
  const first = await text.next();
  response.set(headers).setTimeout(stallMs);
  if (first.done || response.req.method === 'HEAD') {
    response.end();
    return;
  }
  response.write(first.value);
  async function* inTurns(): AsyncGenerator<string> {
    for await (const piece of text) {
      yield piece;
      await turnFor(response.req);
    }
  }
  await pipeline(Readable.from(inTurns(), { highWaterMark: 1 }), response).catch(
    (error: unknown) => {
      if (errorCode(error) === 'ERR_STREAM_PREMATURE_CLOSE') return;
      logger.warn({ err: error }, 'A download was cut short');
    },
  );
}

const types: Record<string, string> = {
  '.csv': 'text/csv',
  '.json': 'application/json',
  '.ndjson': 'application/x-ndjson',
};

export const sendDownload = (
  response: Response,
  name: string,
  text: AsyncGenerator<string>,
  logger: Logger,
): Promise<void> =>
  sendText(response, text, logger, {
    'Content-Type': `${String(types[extname(name)])}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${name}"`,
  });
