import { readdir, readFile } from 'node:fs/promises';
import type { PushMessage } from '@reverse-hangman/shared/contracts/push';
import { pageOf, sentenceOf, type Translate } from '@reverse-hangman/shared/notice-wording';
import type { OutgoingPush } from '../notices/push-delivery';

interface Texts {
  [key: string]: string | Texts | undefined;
}

const fallback = 'en';

const translatorOf =
  (texts: Texts): Translate =>
  (key, values = {}) => {
    const text = key
      .split('.')
      .reduce<Texts[string]>((part, name) => (typeof part === 'object' ? part[name] : part), texts);
    if (typeof text !== 'string') return key;
    return text.replace(/\{\{(\w+)\}\}/g, (_slot, name: string) => values[name] ?? '');
  };

/** Puts notices into words. `folder` holds one file of texts for each language. */
export function messageWriter(
  folder: URL,
  siteName: string,
): (outgoing: OutgoingPush, language: string) => Promise<PushMessage> {
  const translators = new Map<string, Translate>();
  let files: string[] | undefined;

  async function translatorFor(language: string): Promise<Translate> {
    const t =
      translators.get(language) ??
      translatorOf(
        JSON.parse(await readFile(new URL(`${language}.json`, folder), 'utf8')) as Texts,
      );
    translators.set(language, t);
    return t;
  }

  return async ({ notice, unread }, wanted) => {
    files ??= await readdir(folder);
    const codes = [wanted, wanted.replace(/-.*/, '')];
    const language = codes.find((code) => files?.includes(`${code}.json`)) ?? fallback;
    const t = await translatorFor(language);
    return {
      title: siteName,
      body: sentenceOf(notice, t),
      language,
      path: pageOf(notice).slice(1),
      tag: notice.id,
      at: notice.at,
      unread,
    };
  };
}
