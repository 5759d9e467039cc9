// This browser's subscription, at its push service and at the site.
import type { Session } from '@reverse-hangman/shared/contracts/player';
import type { Connection } from '../api/connection';
import { pushChoice } from './choice';

/** A browser offers none of this over plain HTTP, and an iPhone only to a site on its home screen. */
export const canPush = (): boolean =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
    character.charCodeAt(0),
  );

async function currentSubscription(): Promise<PushSubscription | null> {
  const worker = await navigator.serviceWorker.getRegistration();
  return (await worker?.pushManager.getSubscription()) ?? null;
}

async function subscriptionFor(publicKey: string): Promise<PushSubscription> {
  // A worker that is there has been told what to keep, which another address would undo.
  if (!(await navigator.serviceWorker.getRegistration()))
    await navigator.serviceWorker.register('service-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const key = bytesOf(publicKey);
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (old && oldKey.join() === key.join()) return old;
  await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** The ends tell one token or address from another, and are no key to anything. */
const toldOf = (session: Session | undefined, language: string, endpoint = ''): string =>
  [session?.token.slice(-12), language, endpoint.slice(-12)].join(' ');

async function subscribe({ callAsPlayer, session }: Connection, language: string): Promise<void> {
  const { publicKey } = await callAsPlayer((api) => api('GET /push/key'));
  const { endpoint = '', keys = {} } = (await subscriptionFor(publicKey)).toJSON();
  const { p256dh = '', auth = '' } = keys;
  await callAsPlayer(async (api) => {
    const used = session.get();
    const body = { endpoint, keys: { p256dh, auth }, language };
    const { id } = await api('POST /push/subscriptions', { body });
    const told = toldOf(used, language, endpoint);
    pushChoice.set(used && { playerId: used.player.id, subscriptionId: id, told });
  });
}

/** To be called from a click, or a browser does not ask. Nothing happens if the player says no. */
export async function turnPushOn(connection: Connection, language: string): Promise<void> {
  if ((await Notification.requestPermission()) === 'granted') await subscribe(connection, language);
}

/** Either step is enough, so it also works offline, or after signing out. */
export async function turnPushOff({ call, session }: Connection): Promise<void> {
  const choice = pushChoice.get();
  pushChoice.set(undefined);
  await Promise.allSettled([
    currentSubscription().then((subscription) => subscription?.unsubscribe()),
    choice &&
      choice.playerId === session.get()?.player.id &&
      call((api) => api('DELETE /push/subscriptions/:id', { id: choice.subscriptionId })),
  ]);
}

/** Tells the server of a new token, language or address. Another player starts with pushes off. */
export async function keepPushCurrent(connection: Connection, language: string): Promise<void> {
  const [choice, session] = [pushChoice.get(), connection.session.get()];
  if (!choice || !canPush()) return;
  if (choice.playerId !== session?.player.id || Notification.permission !== 'granted')
    await turnPushOff(connection);
  else if (choice.told !== toldOf(session, language, (await currentSubscription())?.endpoint))
    await subscribe(connection, language);
}

/** Takes down the notifications whose notices have been read or withdrawn. */
export async function closeNotificationsExcept(unreadIds: string[]): Promise<void> {
  const worker = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  for (const shown of (await worker?.getNotifications()) ?? [])
    if (!unreadIds.includes(shown.tag)) shown.close();
}
