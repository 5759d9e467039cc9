// While an account is signed in, this browser's settings are the account's. They stay in the
// browser's storage, so a page opens with them and they can be changed offline.
import { codeOf, isPassing, retryDelay } from '@reverse-hangman/shared/client/retry';
import type { Preferences } from '@reverse-hangman/shared/contracts/preferences';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import { isAccount, type Connection } from '../../platform/api/connection';
import { chosenLanguage } from '../../platform/i18n/language';
import {
  drawing,
  motion,
  openings,
  palette,
  sound,
  theme,
  typewriter,
} from '../../platform/preferences';
import { storedValue, type StoredValue } from '../../platform/storage/stored-value';
import { chosenDictionary } from '../../play/dictionaries/choice';

type Key = keyof Preferences;
type Values = Partial<Record<Key, unknown>>;

const settings = Object.entries({
  theme,
  palette,
  motion,
  drawing,
  sound,
  typewriter,
  openings,
  language: chosenLanguage,
  dictionary: chosenDictionary,
} satisfies Record<Key, unknown>) as [Key, StoredValue<unknown>][];

interface Following {
  playerId: string;
  /** The browser's settings from before the sign-in. They are back once the account has gone. */
  own: Values;
  /** As they were when last compared with the account's. What differs now has yet to be sent. */
  settled: Values;
}

const following = storedValue<Following>('localStorage', 'account-settings');

const longestRetryMs = 60_000;

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

const valuesNow = (): Values =>
  Object.fromEntries(settings.map(([key, setting]) => [key, setting.get() ?? null]));

function show(setting: StoredValue<unknown>, value: unknown): void {
  if (!isSame(setting.get() ?? null, value)) setting.set(value ?? undefined);
}

function settle(key: Key, value: unknown): void {
  const before = following.get();
  if (before) following.set({ ...before, settled: { ...before.settled, [key]: value } });
}

function hasUnsent(): boolean {
  const [settled, values] = [following.get()?.settled, valuesNow()];
  return settled !== undefined && settings.some(([key]) => !isSame(values[key], settled[key]));
}

function switchTo(playerId: string | undefined): void {
  const before = following.get();
  if (before?.playerId === playerId) return;
  const own = before?.own ?? valuesNow();
  following.set(undefined);
  for (const [key, setting] of settings) show(setting, own[key] ?? null);
  if (playerId) following.set({ playerId, own, settled: own });
}

/** A value that the server will never take stays in this browser, and holds up no other. */
function passOverInvalid(error: unknown): void {
  if (codeOf(error) !== 'invalid-request') throw error;
}

/** Sends what was changed here or the account has never had, and takes the rest. */
async function compare({ apiOf }: Connection, session: Session): Promise<void> {
  const api = apiOf(session);
  const isCurrent = (): boolean => following.get()?.playerId === session.player.id;
  const [settled, values] = [following.get()?.settled ?? {}, valuesNow()];
  const theirs = await api('GET /accounts/me/settings');

  const unsent: Key[] = [];
  for (const [key, setting] of settings) {
    // What has changed meanwhile is left to the next comparison.
    if (!isCurrent() || !isSame(setting.get() ?? null, values[key])) continue;
    const isNew = !(key in theirs) && values[key] !== null;
    if (isNew || !isSame(values[key], settled[key])) unsent.push(key);
    else {
      settle(key, theirs[key] ?? null);
      show(setting, theirs[key] ?? null);
    }
  }

  for (const key of unsent) {
    if (!isCurrent()) return;
    // If the answer is lost, the account may have either value.
    settle(key, undefined);
    await api('PATCH /accounts/me/settings', { body: { [key]: values[key] } }).catch(
      passOverInvalid,
    );
    if (isCurrent()) settle(key, values[key]);
  }
}

/** For as long as the page is open. One that is out of sight makes no calls. */
export function followAccountSettings(connection: Connection): void {
  let isComparing = false;
  let isDue = false;
  let failures = 0;
  let retry: number | undefined;

  const accountNow = (): Session | undefined => {
    const session = connection.session.get();
    return isAccount(session?.player) ? session : undefined;
  };

  async function catchUp(): Promise<void> {
    const session = accountNow();
    isDue = isComparing;
    if (isComparing || !session || document.hidden || !navigator.onLine) return;
    isComparing = true;
    clearTimeout(retry);
    try {
      await compare(connection, session);
      failures = 0;
    } catch (error) {
      if (isPassing(codeOf(error)))
        retry = window.setTimeout(wake, retryDelay(failures++, longestRetryMs));
    }
    isComparing = false;
    if (isDue) wake();
  }

  function wake(): void {
    switchTo(accountNow()?.player.id);
    void catchUp();
  }

  for (const [, setting] of settings) setting.subscribe(() => hasUnsent() && wake());
  connection.session.subscribe(wake);
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);
  wake();
}
