import type { PushMessage } from '@reverse-hangman/shared/contracts/push';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;

/** A push that comes twice takes its own place, and makes no second sound. */
async function show({ title, body, language, path, tag, at, unread }: PushMessage): Promise<void> {
  const data = { address: scope + path, at };
  const [shown] = await self.registration.getNotifications({ tag });
  const renotify = (shown?.data as typeof data | undefined)?.at !== at;
  const options = { body, lang: language, tag, data, renotify, icon: `${scope}icon-192.png` };
  await self.registration.showNotification(title, options);
  if ('setAppBadge' in navigator) await navigator.setAppBadge(unread).catch(() => undefined);
}

/** A tab on another page is left alone: a game may be going on in it. */
async function openPage(address: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address);
  await (tab ? tab.focus() : self.clients.openWindow(address));
}

export function showPushes(): void {
  self.addEventListener('push', (event) => {
    if (event.data) event.waitUntil(show(event.data.json() as PushMessage));
  });

  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(openPage((event.notification.data as { address: string }).address));
  });
}
