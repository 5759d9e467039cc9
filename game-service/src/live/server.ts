import { limits } from '@reverse-hangman/shared/limits';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { countersInMemory } from '@reverse-hangman/shared/node/counters';
import { counterIn, gaugeIn } from '@reverse-hangman/shared/node/metrics';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit, SocketRoute } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { refuseUpgrade } from '@reverse-hangman/shared/node/upgrades';
import { pollsApi } from '@reverse-hangman/shared/routes/live';
import type { Router } from 'express';
import { WebSocketServer, type ServerOptions } from 'ws';
import { watchConnections } from './give-way';
import { createPolls, type Polls } from './polls';
import { connect, type Connection, type SocketParts } from './socket';

export interface LiveServer extends SocketRoute, Pick<Polls, 'poll'> {
  /** Closes the sockets whose tokens have been revoked. The heartbeat finds those that expire. */
  checkTokens: () => void;
}

/** Pinging all sockets at once would hold up every move, so they take turns in so many groups. */
const groupCount = 100;

/** Leaves room for a school behind one address. */
const socketsPerAddress = 500;

/** In a party of 200, every word is a new board for each. */
const watchesPerMinute = 6000;

/** It keeps a private room's code from being found by trying them all. */
const roomWatchesPerMinute = 1200;

/** From one socket. */
const movesPerMinute = 6000;
const messagesIn3Seconds = 120;

export function startLiveServer(
  { engine, feeds, kit }: Pick<SocketParts, 'engine' | 'feeds' | 'kit'>,
  { beatMs = 5000, pollKeptMs = 15_000 } = {},
): LiveServer {
  const options: ServerOptions & { closeTimeout: number } = {
    noServer: true,
    clientTracking: false,
    maxPayload: limits.socketMessageBytes,
    closeTimeout: 1000,
  };
  const server = new WebSocketServer(options);

  const openInAll = gaugeIn(kit.metrics, 'rh_sockets_open', 'Open sockets on this replica.', []);
  const moves = counterIn(kit.metrics, 'rh_socket_moves_total', 'Moves sent over sockets.', [
    'outcome',
  ]);
  const throttles = {
    watches: createThrottle(kit.counters, 'watches', watchesPerMinute, 60_000),
    roomWatches: createThrottle(kit.counters, 'watches', roomWatchesPerMinute, 60_000),
    // A socket lives on one replica, so its counts need not be shared.
    moves: createThrottle(countersInMemory(), 'moves', movesPerMinute, 60_000),
    messages: createThrottle(countersInMemory(), 'messages', messagesIn3Seconds, 3000),
  };
  const rightOfWay = watchConnections();
  const parts: SocketParts = {
    engine,
    feeds,
    kit,
    throttles: kit.rateLimited ? throttles : null,
    countMove: (outcome) => moves.inc({ outcome }),
    giveWay: rightOfWay.giveWay,
  };
  const polls = createPolls(parts, pollKeptMs);

  const groups = Array.from({ length: groupCount }, () => new Set<Connection>());
  const connections = (): Connection[] => groups.flatMap((group) => [...group]);
  const openFrom = new Map<string, number>();
  let accepted = 0;
  let beats = 0;
  let revokedCount = 0;

  const heartbeat = setInterval(() => {
    groups[++beats % groupCount]?.forEach((connection) => connection.beat());
  }, beatMs / groupCount);

  function count(address: string, change: 1 | -1): void {
    openInAll.inc(change);
    const open = (openFrom.get(address) ?? 0) + change;
    if (open > 0) openFrom.set(address, open);
    else openFrom.delete(address);
  }

  return {
    path: '/live',
    poll: polls.poll,
    accept(request, stream, head, address) {
      if (kit.rateLimited && (openFrom.get(address) ?? 0) >= socketsPerAddress) {
        const detail = `One address may have ${socketsPerAddress} sockets open.`;
        refuseUpgrade(stream, 'rate-limited', detail, request);
        return;
      }
      server.handleUpgrade(request, stream, head, (socket) => {
        const connection = connect(socket, stream, address, parts);
        const group = groups[accepted++ % groupCount]?.add(connection);
        count(address, 1);
        void connection.ended.then(() => {
          group?.delete(connection);
          count(address, -1);
        });
      });
    },
    checkTokens() {
      if (kit.tokens.revokedCount() === revokedCount) return;
      revokedCount = kit.tokens.revokedCount();
      for (const connection of connections()) connection.checkToken();
    },
    async close() {
      clearInterval(heartbeat);
      rightOfWay.close();
      server.close();
      for (const connection of connections()) connection.close();
      await Promise.all([polls.close(), ...connections().map(({ ended }) => ended)]);
    },
  };
}

export const pollRoutes = ({ poll }: LiveServer, kit: Kit): Router =>
  routerFor(pollsApi, kit, {
    'POST /live/polls': ({ identity, body, request }) => poll(identity, addressOf(request), body),
  });
