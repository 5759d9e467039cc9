import { limits } from '@reverse-hangman/shared/limits';
import { counterIn, gaugeIn } from '@reverse-hangman/shared/node/metrics';
import type { SocketRoute } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { refuseUpgrade } from '@reverse-hangman/shared/node/upgrades';
import { WebSocketServer, type ServerOptions } from 'ws';
import { connect, type Connection } from './connection';
import type { ConversationParts } from './conversation';

export interface LiveServer extends SocketRoute {
  /** Closes the sockets whose tokens have been revoked. The heartbeat finds those that expire. */
  checkTokens: () => void;
}

const beatMs = 7500;
const shiftCount = 100;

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
  // Pinging all at once would hold up every move, so the sockets take turns.
  const shifts = Array.from({ length: shiftCount }, () => new Set<Connection>());
  const shiftAt = (turn: number): Set<Connection> | undefined => shifts[turn % shiftCount];
  const connections = (): Connection[] => shifts.flatMap((shift) => [...shift]);
  let accepted = 0;
  let revokedCount = 0;
  const watches = parts.kit.rateLimited
    ? createThrottle(parts.kit.counters, 'watches', watchesPerMinute, 60_000)
    : null;
  const openFrom = new Map<string, number>();
  const openInAll = gaugeIn(
    parts.kit.metrics,
    'rh_sockets_open',
    'Open sockets on this replica.',
    [],
  );
  const moves = counterIn(parts.kit.metrics, 'rh_socket_moves_total', 'Moves sent over sockets.', [
    'outcome',
  ]);
  const countMove = (outcome: string): void => moves.inc({ outcome });

  let turn = 0;
  const heartbeat = setInterval(() => {
    shiftAt(++turn)?.forEach((connection) => connection.beat());
  }, beatMs / shiftCount);

  function count(address: string, change: 1 | -1): void {
    openInAll.inc(change);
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
          request,
        );
        return;
      }
      server.handleUpgrade(request, stream, head, (socket) => {
        const countWatch = async (): Promise<void> => watches?.take(address);
        const connection = connect(socket, stream, { address, countWatch, countMove }, parts);
        const shift = shiftAt(accepted++)?.add(connection);
        count(address, 1);
        void connection.ended.then(() => {
          shift?.delete(connection);
          count(address, -1);
        });
      });
    },
    checkTokens() {
      if (parts.kit.tokens.revokedCount() === revokedCount) return;
      revokedCount = parts.kit.tokens.revokedCount();
      for (const connection of connections()) connection.checkToken();
    },
    async close() {
      clearInterval(heartbeat);
      server.close();
      for (const connection of connections()) connection.close();
      await Promise.all(connections().map(({ ended }) => ended));
    },
  };
}
