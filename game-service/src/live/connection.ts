import type { Duplex } from 'node:stream';
import { closeCodes } from '@reverse-hangman/shared/close-codes';
import { within } from '@reverse-hangman/shared/node/within';
import type { WebSocket } from 'ws';
import { startConversation, type ConversationParts, type Line } from './conversation';
import { corkForNow } from './corking';
import { bytesOf } from './message-text';

/** Keeps one socket in bounds, so that whatever it does, no other notices. */
export interface Connection {
  /** Drops a socket that has not answered since the last beat, or has still not said hello. */
  beat(): void;
  checkToken(): void;
  /** Answers what it has already heard, and then hangs up. */
  close(): void;
  /** Resolves once it has closed and let go of all that it watched. */
  ended: Promise<void>;
}

const burst = 60;
const messagesPerSecond = 20;

/** These two bound a socket's memory, so they hold even when rate limits are off. */
const maxUnanswered = 1000;
const maxUnsentBytes = 1024 * 1024;

const lastAnswersMs = 2000;

/** A token bucket: says whether one more message is within the allowance. */
function allowance(): () => boolean {
  let left = burst;
  let countedAt = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - countedAt) / 1000) * messagesPerSecond) - 1;
    countedAt = now;
    return left >= 0;
  };
}

export function connect(
  socket: WebSocket,
  stream: Duplex,
  { address, countWatch, countMove }: Pick<Line, 'address' | 'countWatch' | 'countMove'>,
  parts: ConversationParts,
): Connection {
  const { kit } = parts;
  const line: Line = {
    address,
    countWatch,
    countMove,
    send(message) {
      corkForNow(stream);
      if (socket.bufferedAmount > maxUnsentBytes) socket.terminate();
      else socket.send(bytesOf(message), { binary: false });
    },
    close: (code) => socket.close(code),
  };
  const conversation = startConversation(line, parts);
  const isAllowed = kit.rateLimited ? allowance() : (): boolean => true;
  let heard = Promise.resolve();
  let unanswered = 0;
  let beats = 0;
  let isAlive = true;
  let isClosing = false;

  socket.on('pong', () => (isAlive = true));
  // Raised for a frame that breaks the protocol or the size limit; the library then closes.
  socket.on('error', (error) => kit.logger.debug({ err: error }, 'A socket failed'));
  socket.on('message', (data: Buffer) => {
    if (isClosing || socket.readyState !== socket.OPEN) return;
    if (!isAllowed() || unanswered >= maxUnanswered) {
      line.send({
        type: 'error',
        code: 'rate-limited',
        detail: 'Too many messages. Reconnect, and send fewer.',
      });
      line.close(closeCodes.misuse);
      return;
    }
    unanswered++;
    heard = heard.then(async () => {
      await conversation.hear(data.toString());
      unanswered--;
    });
  });

  return {
    beat() {
      if (!isAlive) {
        socket.terminate();
        return;
      }
      if (++beats > 1 && !conversation.hasBegun()) line.close(closeCodes.misuse);
      conversation.checkToken();
      isAlive = false;
      socket.ping();
    },
    checkToken: () => void conversation.checkToken(),
    close() {
      isClosing = true;
      void within(lastAnswersMs, heard, () => undefined).then(() =>
        line.close(closeCodes.goingAway),
      );
    },
    ended: new Promise((resolve) => socket.once('close', resolve))
      .then(() => heard)
      .then(() => conversation.end())
      .catch((error: unknown) => kit.logger.error({ err: error }, 'A socket was not cleared up')),
  };
}
