import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** Stands between a browser and a server on loopback, and can fall silent as a network does. */
export async function startRelay(serverUrl: string) {
  const { hostname, port } = new URL(serverUrl);
  const sockets = new Set<Socket>();
  let silent = false;

  function keep(socket: Socket) {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  }

  const relay = createServer((near) => {
    keep(near);
    if (!silent) near.pipe(keep(connect(Number(port), hostname))).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    /** Passes nothing on from now, and closes nothing. */
    fallSilent() {
      silent = true;
      for (const socket of sockets) socket.unpipe();
    },
    /** New connections work again. The old ones are gone, as after a change of network. */
    recover() {
      silent = false;
      for (const socket of sockets) socket.destroy();
    },
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
