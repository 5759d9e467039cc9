// The everyday words on this device. The service worker fetches them, and the rules' worker reads them.
import type { KeptWords } from '@reverse-hangman/shared/contracts/device';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';

/** Two sites under different paths of one host share their caches. */
export const wordsCacheOf = (site: string): string => `${site} words`;

const addressOf = (site: string, id: string): string =>
  `${site}api/v1/dictionaries/${encodeURIComponent(id)}`;

export async function readWords(site: string, id: string): Promise<KeptWords | null> {
  const kept = await caches.match(addressOf(site, id), { cacheName: wordsCacheOf(site) });
  return kept ? ((await kept.json()) as KeptWords) : null;
}

/** Fetches them unless this revision is here. If that fails, those that were here stay. */
export async function keepWords(site: string, id: string): Promise<void> {
  const address = addressOf(site, id);
  const facts = await fetch(address);
  if (!facts.ok) return;
  const about = (await facts.json()) as Dictionary;
  if ((await readWords(site, id))?.about.revision === about.revision) return;

  const words = await fetch(`${address}/words?everyday=true`, { cache: 'no-store' });
  if (!words.ok) return;
  const kept: KeptWords = { about, lines: await words.text() };
  await (await caches.open(wordsCacheOf(site))).put(address, new Response(JSON.stringify(kept)));
}
