import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { PartyScreen } from '@reverse-hangman/shared/contracts/party';
import type { Api } from '@reverse-hangman/shared/client/api';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { useConnection } from '../../../platform/api/use-connection';
import { useWatch } from '../../../platform/live/use-live';
import { storedValue } from '../../../platform/storage/stored-value';
import { isParty, type Party } from './party';

const partyKey = (code: string | null): QueryKey => ['party', code];

/** Results come in without a new version, so of two with one version the socket's is kept. */
const newerOf = (known: Party | null | undefined, answer: Challenge): Party | null =>
  known && known.version >= answer.version ? known : isParty(answer) ? answer : null;

/** Watches a room's party. The data is null if there has been none, or its maker has deleted it. */
export function useParty(code: string | null): UseQueryResult<Party | null> {
  const { call } = useConnection();
  const queries = useQueryClient();
  const queryKey = partyKey(code);

  useWatch(code === null ? null : { challengeCode: code }, (message) => {
    if (message.type === 'error' && message.code === 'not-found')
      queries.setQueryData(queryKey, null);
    if (message.type !== 'challenge') return;
    const { challenge } = message;
    queries.setQueryData<Party | null>(queryKey, (known) =>
      known && known.version > challenge.version ? known : newerOf(null, challenge),
    );
  });

  return useQuery({
    queryKey,
    async queryFn() {
      if (code === null) return null;
      try {
        const answer = await call((api) => api('GET /challenges/:code', { code }));
        return newerOf(queries.getQueryData(queryKey), answer);
      } catch (error) {
        if (codeOf(error) === 'not-found') return null;
        throw error;
      }
    },
    initialData: code === null ? null : undefined,
    gcTime: 0,
  });
}

/** Does something to a party, and shows the party that comes back. */
export function usePartyAction(): UseMutationResult<
  Challenge,
  Error,
  (api: Api) => Promise<Challenge>
> {
  const { call } = useConnection();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (request: (api: Api) => Promise<Challenge>) => call(request),
    onSuccess: (answer) =>
      void queries.setQueryData<Party | null>(partyKey(answer.code), (known) =>
        newerOf(known, answer),
      ),
  });
}

/** How everybody stands. It grows with the party, so it is for the big screen alone. */
export function useScreen(code: string): PartyScreen | undefined {
  const [screen, setScreen] = useState<PartyScreen>();
  useWatch({ screenCode: code }, (message) => {
    if (message.type === 'screen') setScreen(message.screen);
  });
  return screen?.code === code ? screen : undefined;
}

/** The code of the party whose podium this tab has gone on from. */
export const podiumSeen = storedValue<string>('sessionStorage', 'podium-seen');
