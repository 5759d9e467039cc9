// Holds every new account to the host's SIGN_UP, however it is made.
import type { Access } from '@reverse-hangman/shared/access';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Connection } from '../database/database';
import { hashOf, statusOf } from './invitations';

const refusals = {
  'sign-up-closed': 'This site makes no new accounts. Ask its host for one.',
  'invitation-needed': 'On this site you need an invitation to sign up. Ask its host for one.',
  'invitation-unknown': 'There is no such invitation. Check that the link is whole.',
  'invitation-used': 'This invitation has been used up. Ask for a new one.',
  'invitation-expired': 'This invitation has expired. Ask for a new one.',
  'invitation-withdrawn': 'This invitation has been withdrawn.',
};

const refusal = (reason: keyof typeof refusals): ProblemError =>
  new ProblemError('forbidden', refusals[reason], { reason });

/** Refuses whoever may not sign up, and uses nothing up. Gives the invitation's id, if one is needed. */
export async function requireSignUp(
  connection: Connection,
  { signUp }: Access,
  code: string | undefined,
  now: number = Date.now(),
): Promise<string | null> {
  if (signUp === 'open') return null;
  if (!code) throw refusal(signUp === 'closed' ? 'sign-up-closed' : 'invitation-needed');
  const invitation = await connection.signUpInvitation.findUnique({
    where: { hash: hashOf(code) },
  });
  if (!invitation) throw refusal('invitation-unknown');
  if (signUp === 'closed' && !invitation.byCommand) throw refusal('sign-up-closed');
  const status = statusOf(invitation, now);
  if (status !== 'open') throw refusal(`invitation-${status}`);
  return invitation.id;
}

/**
 * The same, but it spends one use. Call it in the `write` that makes the account: that keeps two
 * from sharing the last use, and gives the use back if the account is not made.
 */
export async function admitSignUp(
  transaction: Connection,
  site: Access,
  code: string | undefined,
  now: number = Date.now(),
): Promise<void> {
  const id = await requireSignUp(transaction, site, code, now);
  if (id === null) return;
  await transaction.signUpInvitation.update({
    where: { id },
    data: { usesLeft: { decrement: 1 } },
  });
}
