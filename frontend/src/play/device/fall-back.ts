import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { NewGameInput } from '@reverse-hangman/shared/contracts/game';
import { within } from '@reverse-hangman/shared/within';

const patienceMs = 4000;

/** The path of the game that the server was `asked` for, or without a server, of one on this device. */
export async function orOnDevice(request: NewGameInput, asked: Promise<string>): Promise<string> {
  if (!('serviceWorker' in navigator) || !navigator.serviceWorker.controller) return asked;
  const outcome = asked.then(() => 'started', codeOf);
  const first = await within<string>(patienceMs, outcome, () => 'late');
  if (first !== 'late' && first !== 'service-unavailable') return asked;
  const path = await import('./start')
    .then(({ startInstead }) => startInstead(request, first === 'late'))
    .catch(() => null);
  // A server that seemed busy may have failed since.
  return path ?? (first === 'late' ? orOnDevice(request, asked) : asked);
}
