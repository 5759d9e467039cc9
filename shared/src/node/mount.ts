import { createApp, type AppOptions } from './app';
import type { Listener } from './listener';
import { routeUpgrades } from './upgrades';

/** Serves services' routes and sockets on a port. Gives the function that stops doing so. */
export function mount(listener: Listener, options: AppOptions): () => Promise<void> {
  const sockets = options.services.flatMap(({ socket }) => socket ?? []);
  listener.serve(createApp(options), sockets.length > 0 ? routeUpgrades(options) : undefined);
  return async () => {
    await Promise.all([listener.close(), ...sockets.map((socket) => socket.close())]);
  };
}
