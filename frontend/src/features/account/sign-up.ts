import type { Credentials } from '@reverse-hangman/shared/contracts/account';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import type { Connection } from '../../platform/api/connection';
import { codeOf } from '../../platform/api/problems';

/** Always with a guest's token: that hands their games to the account, and marks a second try. */
export async function signUp(connection: Connection, credentials: Credentials): Promise<Session> {
  try {
    return await connection.callAsPlayer((api) => api('POST /accounts', { body: credentials }));
  } catch (error) {
    // If a first try ended the guest's token unannounced, some other call has set that aside.
    const earlier = connection.setAside.get();
    if (codeOf(error) !== 'name-taken' || !earlier) throw error;
    return connection
      .apiOf(earlier)('POST /accounts', { body: credentials })
      .catch(() => {
        throw error;
      });
  }
}
