import type { Arena, Pair } from './contender';
import type { Script } from './script';

export interface Match {
  movesLeft(): number;
  /** Resolves once both players have the next move, with the time at which the opponent got it. */
  move(): Promise<number>;
  /** Hangs up. A match that was played to its end must have the script's score. */
  close(): void;
}

const lostAfterMs = 30_000;

/** Ends the benchmark, whose figures would no longer mean anything. */
export function fail(reason: string): never {
  console.error(`The benchmark failed: ${reason}`);
  process.exit(1);
}

export async function openMatch(pair: Pair, script: Script): Promise<Match> {
  const seen = [0, 0];
  const seenAt = [0, 0];
  let sent = 0;
  let isClosed = false;
  let onSeenByBoth = (): void => undefined;

  const clients = await pair({
    saw(seat, moves) {
      if (moves > sent) fail(`seat ${seat} was told of ${moves} moves, and ${sent} were sent.`);
      if (moves < sent || seen[seat] === sent) return;
      seen[seat] = moves;
      seenAt[seat] = performance.now();
      if (seen[1 - seat] === sent) onSeenByBoth();
    },
    fail: (reason) => isClosed || fail(reason),
  });

  return {
    movesLeft: () => script.turns.length - sent,
    move: () =>
      new Promise((resolve) => {
        const turn = script.turns[sent++] ?? fail('a match was played past its end.');
        const patience = setTimeout(() => fail(`${JSON.stringify(turn)} was lost.`), lostAfterMs);
        onSeenByBoth = () => {
          clearTimeout(patience);
          resolve(seenAt[1 - turn.seat] ?? NaN);
        };
        clients.send(turn, sent);
      }),
    close() {
      const score = clients.score();
      if (sent === script.turns.length && score && score.join() !== script.score.join())
        fail(`a match ended ${score.join(':')} instead of ${script.score.join(':')}.`);
      isClosed = true;
      clients.close();
    },
  };
}

/** Maps a few items at a time. */
export async function gather<Item, Made>(
  items: Item[],
  make: (item: Item) => Promise<Made>,
): Promise<Made[]> {
  const made: Made[] = [];
  const waiting = items.entries();
  async function work(): Promise<void> {
    for (const [index, item] of waiting) made[index] = await make(item);
  }
  await Promise.all(Array.from({ length: 32 }, work));
  return made;
}

export const pairsIn = (arena: Arena, length: number): Promise<Pair[]> =>
  gather(Array.from({ length }), () => arena.pair());
