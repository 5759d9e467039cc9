import {
  doorFaultFor,
  doorFaults,
  type Audience,
  type DoorFault,
} from '@reverse-hangman/shared/access';
import { reasonAmong } from '@reverse-hangman/shared/problems';
import { isAccount } from './connection';
import { usePlayer } from './use-connection';
import { useSite } from './use-site';

const barriers = [...doorFaults, 'code-needed', 'wrong-code'] as const;

/** Why a site turns away somebody without an account. Each has the text `access.barriers.<it>`. */
export type Barrier = (typeof barriers)[number];

export const barrierIn = (error: unknown): Barrier | undefined => reasonAmong(error, barriers);

/** Undefined also until the server has told its mode, so that being offline refuses nobody. */
export function useDoorFault(audience: Audience): DoorFault | undefined {
  const site = useSite();
  const player = usePlayer();
  return site && !isAccount(player)
    ? doorFaultFor(site, audience, player !== undefined)
    : undefined;
}
