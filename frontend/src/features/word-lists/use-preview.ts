import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useConnection } from '../../platform/api/use-connection';
import type { Answers } from './questions';

interface Request {
  source: Blob;
  answers: Answers;
}

export interface Previewed extends Request {
  preview: ListPreview;
}

interface Previewing {
  /** The last that could be read. It stays while the next is on its way, and if that fails. */
  previewed: Previewed | undefined;
  /** The request that is on its way. */
  pending: Request | undefined;
  error: Error | null;
  read: (request: Request) => void;
  discard: () => void;
}

export function usePreview(): Previewing {
  const { callAsPlayer } = useConnection();
  const [previewed, setPreviewed] = useState<Previewed>();
  const { mutate, reset, isPending, variables, error } = useMutation({
    async mutationFn({ source, answers }: Request) {
      if (source.size > limits.uploadBytes) throw new ProblemError('too-large', 'Not sent.');
      if (source.size === 0)
        throw new ProblemError('invalid-request', 'Not sent.', { reason: 'empty' });
      return callAsPlayer((api) =>
        api('POST /dictionaries/preview', { body: source, query: answers }),
      );
    },
  });

  return {
    previewed,
    pending: isPending ? variables : undefined,
    error,
    read: (request) =>
      mutate(request, { onSuccess: (preview) => setPreviewed({ ...request, preview }) }),
    discard() {
      reset();
      setPreviewed(undefined);
    },
  };
}
