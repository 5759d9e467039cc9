import type { QueueStatus } from '@reverse-hangman/shared/contracts/queue';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { codeOf, isPassing } from '../../platform/api/problems';
import { useConnection } from '../../platform/api/use-connection';
import { useWatch } from '../../platform/live/use-live';

interface Queue {
  /** Undefined until it is known, and while the player's place is for another game. */
  status: QueueStatus | undefined;
  /** Why the player has no place. One that may pass is tried again. */
  problem: ProblemCode | null;
  /** `then` is not called if an opponent was found at the last moment. */
  leave: (then: () => void) => void;
}

const retryMs = 3000;

/** One line for joining and leaving, so that neither overtakes the other. */
const scope = { id: 'queue' };

/**
 * Holds a place in the queue for as long as the component is there. A player has one place, so
 * another tab or device can give it up, or move it to another game.
 */
export function useQueue(
  kind: RankedKind,
  { onDropped, onMoved }: { onDropped: () => void; onMoved: (kind: RankedKind) => void },
): Queue {
  const { call } = useConnection();
  const [status, setStatus] = useState<QueueStatus>();
  const [refusal, setRefusal] = useState<Error | null>(null);
  const meansToWait = useRef(true);
  const hadPlace = useRef(false);
  const joining = useMutation({
    mutationFn: () => call((api) => api('POST /queue', { body: { kind } })),
    onSettled: (_answer, error) => setRefusal(error),
    scope,
  });
  const leaving = useMutation({ mutationFn: () => call((api) => api('DELETE /queue')), scope });

  function join(): void {
    if (meansToWait.current) joining.mutate();
  }

  // The first word of a watch is `idle`, and so is the first after a restart of the server.
  useWatch({ queue: true }, (message) => {
    if (message.type !== 'queue') return;
    const { queue } = message;
    setStatus(queue);
    if (message.dropped && meansToWait.current) onDropped();
    else if (queue.kind === kind) hadPlace.current = true;
    else if (queue.kind && hadPlace.current) onMoved(queue.kind);
    else if (queue.status !== 'matched' && queue.pausedSeconds === 0) join();
  });

  const retry = useEffectEvent(join);
  useEffect(() => {
    if (!refusal || !isPassing(codeOf(refusal))) return undefined;
    const timer = setTimeout(() => retry(), retryMs);
    return () => clearTimeout(timer);
  }, [refusal]);

  useEffect(() => {
    if (!status?.pausedSeconds) return undefined;
    const timer = setTimeout(() => retry(), status.pausedSeconds * 1000);
    return () => clearTimeout(timer);
  }, [status]);

  function problem(): ProblemCode | null {
    if (status?.kind === kind) return null;
    if (status?.status === 'matched') return 'already-playing';
    return refusal && codeOf(refusal);
  }

  return {
    status: status?.kind && status.kind !== kind ? undefined : status,
    problem: problem(),
    leave(then) {
      meansToWait.current = false;
      // Should this fail, the end of the watch gives up the place all the same.
      leaving.mutate(undefined, {
        onSettled: (answer) =>
          answer?.status === 'matched' && answer.kind === kind ? setStatus(answer) : then(),
      });
    },
  };
}
