import { signUpFaults, type SignUpFault } from '@reverse-hangman/shared/access';
import { limits } from '@reverse-hangman/shared/limits';
import { reasonAmong } from '@reverse-hangman/shared/problems';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { useSite } from '../../platform/api/use-site';

export const signUpFaultIn = (error: unknown): SignUpFault | undefined =>
  reasonAmong(error, signUpFaults);

/** The invitation in the address, and why the site will make no account, as far as that is known. */
export function useAdmission(): { invitation?: string; fault?: SignUpFault } {
  const { anonymous } = useConnection();
  const signUp = useSite()?.signUp;
  const invitation = useSearchParams()[0].get('invitation')?.slice(0, limits.idLength);
  // Once only: after a sign-up whose answer was lost, the form must stay for a second try.
  const { error } = useQuery({
    queryKey: ['admission', invitation],
    queryFn: () => anonymous('POST /accounts/admission', { body: { invitation } }).then(() => true),
    enabled: Boolean(invitation),
    staleTime: Infinity,
    gcTime: 0,
  });

  if (invitation) return { invitation, fault: signUpFaultIn(error) };
  if (signUp === 'closed') return { fault: 'sign-up-closed' };
  return signUp === 'invite' ? { fault: 'invitation-needed' } : {};
}
