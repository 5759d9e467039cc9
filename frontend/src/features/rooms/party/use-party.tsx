import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { PartyScreen } from '@reverse-hangman/shared/contracts/party';
import type { Api } from '@reverse-hangman/shared/client/api';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useConnection } from '../../../platform/api/use-connection';
import { useWatch } from '../../../platform/live/use-live';
import { storedValue } from '../../../platform/storage/stored-value';
import { challengeKey, newerOf, useChallenge } from '../../../play/challenges/use-challenge';
import { Loaded } from '../../../ui/notices';
import { isParty, type Party } from './party';

interface WithPartyProps {
  code: string | null;
  /** Gets null if the room has had no party, or its maker has deleted it. */
  children: (party: Party | null) => ReactNode;
}

function Watched({ code, children }: WithPartyProps & { code: string }): ReactNode {
  return (
    <Loaded query={useChallenge(code)}>
      {(challenge) => children(challenge && isParty(challenge) ? challenge : null)}
    </Loaded>
  );
}

/** Keeps a room's party up to date. */
export function WithParty({ code, children }: WithPartyProps): ReactNode {
  return code === null ? children(null) : <Watched code={code}>{children}</Watched>;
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
      void queries.setQueryData<Challenge | null>(challengeKey(answer.code), (known) =>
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
