import { start } from '../server-process';
import type { Arena, Contender, Pair } from './contender';
import { dial } from './socket';

async function startRelay(nodeArgs: string[]): Promise<Arena> {
  const server = await start([...nodeArgs, 'bench/load/relay-server.js']);
  let matches = 0;

  const pair: Pair = async ({ saw, fail }) => {
    const path = String(matches++);
    const sockets = await Promise.all([dial(server, path, fail), dial(server, path, fail)]);
    sockets.forEach((socket, seat) =>
      socket.on('message', (data: Buffer) =>
        saw(seat, (JSON.parse(data.toString()) as { number: number }).number),
      ),
    );
    return {
      send: ({ seat, move }, number) => sockets[seat]?.send(JSON.stringify({ move, number })),
      score: () => null,
      close: () => sockets.forEach((socket) => socket.close()),
    };
  };
  return { server, pair: () => Promise.resolve(pair), stop: server.stop };
}

export const relay: Contender = { name: 'bare `ws`', start: startRelay };
