import { setTimeout as sleep } from 'node:timers/promises';
import { createApp, type AppOptions } from './app';
import { fitTo } from './exchange';
import type { Listener } from './listener';
import { routeUpgrades } from './upgrades';

/**
 * Serves services' routes and sockets on a port. Gives the function that stops doing so: the port
 * says that it is not ready, but still serves, for `noticeMs` and until the requests under way end.
 */
export function mount(
  listener: Listener,
  options: AppOptions,
): (noticeMs?: number) => Promise<void> {
  const sockets = options.services.flatMap(({ socket }) => socket ?? []);
  const app = createApp(options, listener.isStopping);
  fitTo(app, listener.classes);
  listener.serve(app, sockets.length > 0 ? routeUpgrades(options) : undefined);
  return async (noticeMs = 0) => {
    await Promise.all([listener.drain(), noticeMs > 0 && sleep(noticeMs)]);
    await Promise.all([listener.close(), ...sockets.map((socket) => socket.close())]);
  };
}
