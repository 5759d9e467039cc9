import { once } from 'node:events';
import type { ClientMessage } from '@reverse-hangman/shared/contracts/live';
import { WebSocket } from 'ws';
import type { Started } from '../server-process';

/** `onEnd` hears of every error and of the close, whoever began it. */
export async function dial(
  server: Started,
  path: string,
  onEnd: (reason: string) => void,
): Promise<WebSocket> {
  const socket = new WebSocket(server.url.replace('http', 'ws') + path, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  socket.on('error', ({ message }) => onEnd(`a socket failed: ${message}`));
  socket.on('close', (code) => onEnd(`a socket was closed with code ${code}.`));
  await once(socket, 'open');
  return socket;
}

export const send = (socket: WebSocket, message: ClientMessage): void =>
  socket.send(JSON.stringify(message));
