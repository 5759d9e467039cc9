import type { NewGameInput } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { dictionaryIn } from '../dictionaries/names';
import { startGame } from './games';
import { dictionaryToKeep } from './prepare';

/** Those whose screens the service worker keeps: see scripts/website/offline.js. */
const keptKinds: GameKind[] = ['reverse-hangman', 'hangman', 'hashi'];

const probeMs = 3000;

const serverAnswers = (): Promise<boolean> =>
  fetch(document.baseURI, {
    method: 'HEAD',
    cache: 'no-store',
    signal: AbortSignal.timeout(probeMs),
  }).then(
    ({ ok }) => ok,
    () => false,
  );

/** A device has no categories and no own lists. */
function withEverydayWords(request: NewGameInput): NewGameInput {
  const { category, ...settings } = request.settings ?? {};
  const asked = dictionaryIn(settings);
  if (asked === undefined) return request;
  const dictionary = dictionaryToKeep(document.documentElement.lang, asked);
  return { ...request, settings: { ...settings, dictionary } };
}

/**
 * Starts a game in the server's place, and gives its path. Null if it cannot be played here, or if
 * a server that `isLate` is merely busy.
 */
export async function startInstead(request: NewGameInput, isLate: boolean): Promise<string | null> {
  if (!keptKinds.includes(request.kind) || (isLate && (await serverAnswers()))) return null;
  return `/games/${await startGame(withEverydayWords(request))}`;
}
