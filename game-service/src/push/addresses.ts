// A push address comes from a browser. Unchecked, it would let anybody aim this server's requests.
import * as z from 'zod';

/** Those of Chrome, Firefox, Safari and Edge. */
const knownServices = [
  'fcm.googleapis.com',
  'push.services.mozilla.com',
  'push.apple.com',
  'notify.windows.com',
];

const urlOf = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

function originOf(text: string): string | null {
  const url = urlOf(text);
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url.origin : null;
}

export const pushHostsSetting = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .refine(
    (texts) => texts.every(originOf),
    'must be origins such as https://push.example.org, with commas between',
  )
  .transform((texts) => texts.flatMap((text) => originOf(text) ?? []))
  .default([]);

export interface PushAddress {
  /** As it was understood here. Only this is to be sent to. */
  url: URL;
  /** The known service or the named origin that it belongs to. */
  service: string;
}

/** Null unless it is at a known push service, or at one of the origins that the host has named. */
export function allowedAddress(endpoint: string, named: string[]): PushAddress | null {
  const url = urlOf(endpoint);
  if (!url || url.username || url.password || !/^https?:$/.test(url.protocol)) return null;
  if (named.includes(url.origin)) return { url, service: url.origin };
  if (url.protocol !== 'https:' || url.port) return null;
  const service = knownServices.find((host) => `.${url.hostname}`.endsWith(`.${host}`));
  return service ? { url, service } : null;
}
