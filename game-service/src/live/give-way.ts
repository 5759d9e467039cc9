// Node accepts one connection in a turn of its event loop, but reads every socket that has data. With
// thousands of sockets the turns grow long, and connections come faster than they are accepted.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';

/** Keeps the turns short for as long as each one accepts a connection. */
export interface RightOfWay {
  /** To be awaited before a socket's message is handled. Undefined while nobody is connecting. */
  giveWay: () => Promise<void> | undefined;
  close(): void;
}

/** Node announces here each connection that a server of this process has accepted. */
const connections = 'net.server.socket';

/** So that a flood of connections does not stop the games. */
const messagesPerTurn = 16;

export function watchConnections(): RightOfWay {
  const waiting: (() => void)[] = [];
  let isHolding = false;
  let hasAccepted = false;

  function endTurn(): void {
    isHolding = hasAccepted;
    hasAccepted = false;
    for (const resume of waiting.splice(0, isHolding ? messagesPerTurn : Infinity)) resume();
    if (isHolding) setImmediate(endTurn);
  }

  function onConnection(): void {
    if (!isHolding) setImmediate(endTurn);
    isHolding = hasAccepted = true;
  }

  subscribe(connections, onConnection);
  return {
    giveWay: () => (isHolding ? new Promise((resolve) => waiting.push(resolve)) : undefined),
    close: () => void unsubscribe(connections, onConnection),
  };
}
