// The baseline: sends each message to both sockets that came in on the same path.
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

/** @type {Map<string | undefined, import('ws').WebSocket[]>} */
const pairs = new Map();
const server = createServer((_request, response) => response.end());

new WebSocketServer({ server }).on('connection', (socket, { url }) => {
  const pair = pairs.get(url) ?? [];
  pairs.set(url, pair);
  pair.push(socket);
  socket.on('message', (data) => pair.forEach((one) => one.send(data, { binary: false })));
  socket.on('close', () => pairs.delete(url));
});

server.listen(0, '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/`);
});
