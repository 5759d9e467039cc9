import { limits } from '@reverse-hangman/shared/limits';
import type { SocketRoute } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { refuseUpgrade } from '@reverse-hangman/shared/node/upgrades';
import { WebSocketServer, type ServerOptions } from 'ws';
import { connect, type Connection } from './connection';
import type { ConversationParts } from './conversation';

export interface LiveServer extends SocketRoute {
  /** Closes the sockets whose tokens have ended. */
  checkTokens: () => void;
}

const beatMs = 7500;

/** Leaves room for a school behind one address. */
const socketsPerAddress = 500;
const watchesPerMinute = 1200;

export function startLiveServer(parts: ConversationParts): LiveServer {
  const options: ServerOptions & { closeTimeout: number } = {
    noServer: true,
    clientTracking: false,
    maxPayload: limits.socketMessageBytes,
    closeTimeout: 1000,
  };
  const server = new WebSocketServer(options);
  const connections = new Set<Connection>();
  const watches = parts.kit.rateLimited
    ? createThrottle(parts.kit.counters, 'watches', watchesPerMinute, 60_000)
    : null;
  const openFrom = new Map<string, number>();
  const heartbeat = setInterval(
    () => connections.forEach((connection) => connection.beat()),
    beatMs,
  );

  function count(address: string, change: 1 | -1): void {
    const open = (openFrom.get(address) ?? 0) + change;
    if (open > 0) openFrom.set(address, open);
    else openFrom.delete(address);
  }

  return {
    path: '/live',
    accept(request, stream, head, address) {
      if (parts.kit.rateLimited && (openFrom.get(address) ?? 0) >= socketsPerAddress) {
        refuseUpgrade(
          stream,
          'rate-limited',
          `One address may have ${socketsPerAddress} sockets open.`,
        );
        return;
      }
      server.handleUpgrade(request, stream, head, (socket) => {
        const connection = connect(socket, async () => watches?.take(address), parts);
        connections.add(connection);
        count(address, 1);
        void connection.ended.then(() => {
          connections.delete(connection);
          count(address, -1);
        });
      });
    },
    checkTokens: () => connections.forEach((connection) => connection.checkToken()),
    async close() {
      clearInterval(heartbeat);
      server.close();
      connections.forEach((connection) => connection.close());
      await Promise.all(Array.from(connections, ({ ended }) => ended));
    },
  };
}
