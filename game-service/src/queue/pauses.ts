import type { Counters } from '@reverse-hangman/shared/node/counters';

/** Who calls off many ranked games waits before they may queue again. */
interface Pauses {
  /** A game counts once, however often it is noted. */
  noteCallOff(playerId: string, gameId: string): Promise<void>;
  secondsLeft(playerId: string): Promise<number>;
}

/** Counted from the first. */
const countedMs = 60 * 60_000;
const freeCallOffs = 2;

/** Each further one pauses for this much longer than the last. */
const stepMs = 5 * 60_000;

export function createPauses(counters: Counters): Pauses {
  const pauseOf = (playerId: string): string => `queue pause ${playerId}`;
  return {
    async noteCallOff(playerId, gameId) {
      if ((await counters.add(`called off ${gameId} ${playerId}`, countedMs)).used > 1) return;
      const { used } = await counters.add(`games called off ${playerId}`, countedMs);
      if (used <= freeCallOffs) return;
      await counters.forget(pauseOf(playerId));
      await counters.add(pauseOf(playerId), (used - freeCallOffs) * stepMs);
    },
    async secondsLeft(playerId) {
      const pause = await counters.read(pauseOf(playerId));
      return pause ? Math.max(Math.ceil((pause.endsAt - Date.now()) / 1000), 0) : 0;
    },
  };
}
