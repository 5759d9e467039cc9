import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/**
 * Stands between a client and a server on loopback, as a network does. Its `webSockets` may be
 * changed at any time: like a school's proxy, it can refuse them or leave them hanging.
 */
export async function startRelay(
  serverUrl: string,
  webSockets: 'passed' | 'refused' | 'hanging' = 'passed',
) {
  const { hostname, port } = new URL(serverUrl);
  const sockets = new Set<Socket>();
  const farEnds = new Set<Socket>();
  let silent = false;

  function keep(socket: Socket) {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  }

  function route(near: Socket, request: Buffer) {
    const fate = /^upgrade: websocket/im.test(request.toString()) ? relay.webSockets : 'passed';
    if (silent || fate === 'hanging') return;
    if (fate === 'refused') {
      near.end('HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n');
      return;
    }
    const far = keep(connect(Number(port), hostname));
    farEnds.add(far.on('close', () => near.end()));
    far.write(request);
    near.pipe(far).pipe(near);
    near.on('close', () => far.end());
  }

  const server = createServer((near) => keep(near).once('data', (data) => route(near, data)));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const relay = {
    url: `http://127.0.0.1:${server.address().port}`,
    webSockets,
    /** Passes nothing on from now, and closes nothing. */
    fallSilent() {
      silent = true;
      for (const socket of sockets) socket.unpipe();
    },
    /** On the connections that are open, requests still arrive, and their answers do not. */
    loseAnswers() {
      for (const far of farEnds) far.unpipe();
    },
    /** New connections work again. The old ones are gone, as after a change of network. */
    recover() {
      silent = false;
      for (const socket of sockets) socket.destroy();
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return relay;
}
