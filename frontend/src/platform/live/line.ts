import type { ClientMessage, ServerMessage } from '@reverse-hangman/shared/contracts/live';

/** One socket, from its opening until it closes or falls silent. */
export interface Line {
  /** Says nothing before the socket is open: the greeting has to cover that time. */
  send: (message: ClientMessage) => void;
  /** Asks for a sign of life now, without waiting for the next one to be due. */
  check: () => void;
  /** Hangs up, without calling `onEnd`. */
  close: () => void;
}

interface LineOptions {
  greeting: () => ClientMessage[];
  onMessage: (message: ServerMessage) => void;
  /** With the close code, unless it fell silent. */
  onEnd: (code?: number) => void;
}

const quietMs = 2000;
const answerMs = 4000;
const openingMs = 6000;

export function openLine(socket: WebSocket, { greeting, onMessage, onEnd }: LineOptions): Line {
  let awaitsAnswer = true;
  let timer = setTimeout(end, openingMs);

  function send(message: ClientMessage): void {
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
  }

  function close(): void {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    // Closing a socket that is still opening makes browsers log an error.
    if (socket.readyState === socket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  function end(code?: number): void {
    close();
    onEnd(code);
  }

  function ping(): void {
    clearTimeout(timer);
    awaitsAnswer = true;
    timer = setTimeout(end, answerMs);
    send({ type: 'ping' });
  }

  socket.onopen = () => {
    greeting().forEach(send);
    ping();
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    clearTimeout(timer);
    awaitsAnswer = false;
    timer = setTimeout(ping, quietMs);
    onMessage(JSON.parse(data) as ServerMessage);
  };
  socket.onclose = ({ code }) => end(code);

  return {
    send,
    check() {
      if (!awaitsAnswer) ping();
    },
    close,
  };
}
