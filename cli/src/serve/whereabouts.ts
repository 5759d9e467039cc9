import type { NetworkInterfaceInfo } from 'node:os';
import { allPlaces, type Places } from '../command';

interface Whereabouts extends Places {
  HOST: string;
  BASE_PATH: string;
  PUBLIC_URL?: string;
}

function reach(settings: Whereabouts, listening: string, own: NetworkInterfaceInfo[]): string[] {
  const { HOST, BASE_PATH, PUBLIC_URL } = settings;
  const { port } = new URL(listening);
  if (PUBLIC_URL) return [`It listens on ${HOST}, port ${port || 80}.`];
  if (/^(127\.|::1$|localhost$)/.test(HOST))
    return ['Only this machine can open it. HOST=0.0.0.0 lets other devices in.'];
  if (HOST !== '0.0.0.0' && HOST !== '::') return [];
  return own
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `Other devices: http://${address}${port && `:${port}`}${BASE_PATH}`);
}

/** Who can reach a server that has started, and where its data is. `own` are the machine's addresses. */
export const whereabouts = (
  settings: Whereabouts,
  listening: string,
  own: NetworkInterfaceInfo[],
): string[] => [...reach(settings, listening, own), `Its data is in ${allPlaces(settings)}.`];
