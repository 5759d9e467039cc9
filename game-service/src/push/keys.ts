import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

const id = 'site';

/**
 * Gives the site's one pair of VAPID keys. They are made when a browser first asks, not at the
 * start, so that a site which has only been started stays empty and takes a backup.
 */
export function siteKeys(documents: Documents): () => Promise<VapidKeys> {
  const pairs = collectionIn<VapidKeys & Versioned>(documents, { name: 'vapid', idOf: () => id });
  return async function keys(): Promise<VapidKeys> {
    const stored = await pairs.load(id);
    if (stored) return { publicKey: stored.publicKey, privateKey: stored.privateKey };
    // If another replica is quicker, its pair is the one.
    await pairs.save({ format: storedFormat, version: 0, wakeAt: null, ...generateVAPIDKeys() });
    return keys();
  };
}
