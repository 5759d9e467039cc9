import WebSocket from 'ws';
import { backOff, cutOff, isOutage } from './rest';

/** A socket on one game. When it closes, it goes to the next replica and watches again. */
export function openLine(player, gameId, { ledger, signal }) {
  const unanswered = new Map();
  let socket;
  let failures = 0;
  let isDone = false;
  const send = (message) => socket.send(JSON.stringify(message));

  const line = {
    /** The latest that it was sent. */
    version: -1,
    url: null,
    /** Resolves once the latest attempt to connect has worked or failed. */
    dialled: null,
    move: (key, move) =>
      new Promise((resolve) => {
        if (socket.readyState !== WebSocket.OPEN) return resolve(cutOff);
        unanswered.set(key, resolve);
        send({ type: 'move', gameId, key, move });
      }),
    close() {
      isDone = true;
      socket.terminate();
    },
  };

  function hear({ type, game, key, version, code, detail }) {
    if (type === 'game') {
      if (game.version < line.version)
        ledger.complain(`A socket on ${gameId} went from ${line.version} to ${game.version}.`);
      line.version = game.version;
      failures = 0;
    } else if (key) {
      unanswered.get(key)(type === 'ack' ? { answer: { version } } : { code, detail });
      unanswered.delete(key);
    } else if (type === 'error') {
      if (isOutage({ code })) socket.terminate();
      else ledger.complain(`A socket on ${gameId} got ${code}: ${detail}`);
    }
  }

  function dial() {
    if (isDone) return;
    line.url = player.nextUrl();
    socket = new WebSocket(`${line.url.replace('http', 'ws')}/api/v1/live`)
      .on('open', () => {
        send({ type: 'hello', token: player.token });
        send({ type: 'watch', gameId });
      })
      .on('message', (text) => hear(JSON.parse(text)))
      .on('error', () => undefined)
      .on('close', () => {
        for (const resolve of unanswered.values()) resolve(cutOff);
        unanswered.clear();
        if (!isDone) backOff(failures++, signal).then(dial, () => undefined);
      });
    line.dialled = new Promise((resolve) => socket.once('open', resolve).once('close', resolve));
  }

  dial();
  return line;
}
