// Holds callers to the host's GUESTS and PUBLIC_DATA, for every route and every watch.
import { doorFaultFor, type Access, type Audience, type DoorFault } from '../access';
import type { Player } from '../contracts/player';
import { ProblemError } from '../problems';

const sentences: Record<DoorFault, string> = {
  'guests-off':
    'This site takes no guests. Sign in with an account, which can take over the games of a guest.',
  'invited-only':
    'On this site that needs an account. Guests join by the link or code of a room, a challenge or a tournament.',
  'private-data': 'This site shows that only to those who are signed in with an account.',
};

export const isWideOpen = ({ guests, publicData }: Access): boolean =>
  guests === 'on' && publicData;

export const doorRefusal = (
  reason: DoorFault,
  code: 'unauthenticated' | 'forbidden',
): ProblemError => new ProblemError(code, sentences[reason], { reason });

/** `isOwn` is asked only of a guest who would be refused: whether they ask for what is theirs. */
export function requireAdmitted(
  site: Access,
  audience: Audience,
  caller: Player | null,
  isOwn: (guestId: string) => boolean = () => false,
): void {
  if (caller && !caller.guest) return;
  const fault = doorFaultFor(site, audience, caller !== null);
  if (!fault) return;
  if (caller && fault !== 'guests-off' && isOwn(caller.id)) return;
  throw doorRefusal(fault, caller ? 'forbidden' : 'unauthenticated');
}
