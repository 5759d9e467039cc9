import type { QueueStatus } from '@reverse-hangman/shared/contracts/queue';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { codeOf, isPassing } from '../../api/problems';
import { useConnection } from '../../api/use-connection';
import { useWatch } from '../../live/use-live';

interface Queue {
  status: QueueStatus | undefined;
  /** Why the player has no place. One that may pass is tried again. */
  problem: ProblemCode | null;
  /** `then` is not called if an opponent was found at the last moment. */
  leave: (then: () => void) => void;
}

const retryMs = 3000;

/** One line for joining and leaving, so that neither overtakes the other. */
const scope = { id: 'queue' };

/** Holds a place in the queue for as long as the component is there, or until another tab gives it up. */
export function useQueue(kind: RankedKind, onDropped: () => void): Queue {
  const { call } = useConnection();
  const [status, setStatus] = useState<QueueStatus>();
  const [refusal, setRefusal] = useState<Error | null>(null);
  const meansToWait = useRef(true);
  const joining = useMutation({
    mutationFn: () => call((api) => api.joinQueue(kind)),
    onSettled: (_answer, error) => setRefusal(error),
    scope,
  });
  const leaving = useMutation({ mutationFn: () => call((api) => api.leaveQueue()), scope });

  function join(): void {
    if (meansToWait.current) joining.mutate();
  }

  // The first word of a watch is `idle`, and so is the first after a restart of the server.
  useWatch({ queue: true }, (message) => {
    if (message.type !== 'queue') return;
    setStatus(message.queue);
    if (message.dropped && meansToWait.current) onDropped();
    else if (message.queue.status === 'idle') join();
  });

  const retry = useEffectEvent(join);
  useEffect(() => {
    if (!refusal || !isPassing(codeOf(refusal))) return undefined;
    const timer = setTimeout(() => retry(), retryMs);
    return () => clearTimeout(timer);
  }, [refusal]);

  return {
    status,
    problem: refusal && status?.status !== 'waiting' ? codeOf(refusal) : null,
    leave(then) {
      meansToWait.current = false;
      // Should this fail, the end of the watch gives up the place all the same.
      leaving.mutate(undefined, {
        onSettled: (answer) => (answer?.status === 'matched' ? setStatus(answer) : then()),
      });
    },
  };
}
