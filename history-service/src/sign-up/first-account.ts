import type { Access } from '@reverse-hangman/shared/access';
import type { Database } from '../database/database';

/** What to tell the host of a site that nobody can sign up on, and that has no account yet. */
export async function firstAccountAdvice(
  database: Database,
  { signUp }: Access,
): Promise<string[]> {
  if (signUp === 'open' || (await database.account.findFirst({ select: { id: true } }))) return [];
  return [
    `SIGN_UP is "${signUp}", and there is no account yet. Run "reverse-hangman invite" and sign up at the link that it prints. ` +
      '"reverse-hangman accounts promote NAME" then makes you an admin.',
  ];
}
