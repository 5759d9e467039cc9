import { codeOf } from '@reverse-hangman/shared/client/retry';
import { isAccount, type Connection } from './connection';

const checkEveryMs = 5000;
const keepEveryMs = 86_400_000;

/** Its signature tells one token from another, and is no key to anything. */
const tailOf = (token: string): string => token.slice(-12);

/** Has the session kept in the server's cookie, or else asks whether an account's still holds. */
export async function checkSession(connection: Connection): Promise<void> {
  const { session, kept, apiOf, drop } = connection;
  const used = session.get();
  if (!used) return;
  const { tail, at = 0 } = kept.get() ?? {};
  try {
    if (tail !== tailOf(used.token) || Math.abs(Date.now() - at) > keepEveryMs) {
      const renewed = await apiOf(used)('PUT /cookies');
      if (session.get()?.token !== used.token) return;
      kept.set({ tail: tailOf(renewed.token), at: Date.now() });
      if (renewed.token !== used.token) session.set(renewed);
    } else if (isAccount(used.player)) {
      await apiOf(used)('GET /me');
    }
  } catch (error) {
    if (codeOf(error) === 'unauthenticated') drop(used.token);
  }
}

/** For as long as the page is open. One that is out of sight makes no calls. */
export function keepSession(connection: Connection): void {
  let checking: Promise<void> | undefined;
  function check(): void {
    if (document.hidden || !navigator.onLine) return;
    checking ??= checkSession(connection).finally(() => (checking = undefined));
  }
  // If it fails, it is tried again before a new guest is made.
  connection.restore().catch(() => undefined);
  connection.session.subscribe(check);
  document.addEventListener('visibilitychange', check);
  setInterval(check, checkEveryMs);
  check();
}
