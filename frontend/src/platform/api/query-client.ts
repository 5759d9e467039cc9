import { QueryClient } from '@tanstack/react-query';
import { codeOf, isPassing, retryDelay } from './problems';

// A browser that calls itself offline may still reach a server on the same machine.
const networkMode = 'always';

export const createQueryClient = (): QueryClient =>
  new QueryClient({
    defaultOptions: {
      queries: {
        networkMode,
        retry: (_failures, error) => isPassing(codeOf(error)),
        retryDelay: (failures) => retryDelay(failures),
      },
      mutations: { networkMode },
    },
  });
