import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import type { Response } from 'express';

/** A reader who takes nothing for this long is dropped. */
const stallMs = 60_000;

/**
 * Sends text as a file, no faster than it is read, and stops when the reader goes. A failure before
 * the first piece is thrown. A later one breaks the connection, so that no client takes what it has
 * for the whole file.
 */
export async function sendDownload(
  response: Response,
  name: string,
  text: AsyncGenerator<string>,
  logger: Logger,
): Promise<void> {
  const first = await text.next();
  response.attachment(name).setTimeout(stallMs);
  if (name.endsWith('.ndjson')) response.type('application/x-ndjson; charset=utf-8');
  if (first.done || response.req.method === 'HEAD') {
    response.end();
    return;
  }
  response.write(first.value);
  await pipeline(Readable.from(text, { highWaterMark: 1 }), response).catch((error: unknown) => {
    if (errorCode(error) === 'ERR_STREAM_PREMATURE_CLOSE') return;
    logger.warn({ err: error }, 'A download was cut short');
  });
}
