import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import type { Client } from '../client';
import { isProblem } from '../server/api';
import { askText, choose, Obstacle, type Action, type Item } from './menu';
import { saveOptions } from './settings';

export const languageName = (code: string, inLanguage: string): string =>
  new Intl.DisplayNames(inLanguage, { type: 'language' }).of(code) ?? code;

function nameOf({ t, language }: Client, { id, name, language: code }: Dictionary): string {
  if (id === 'en-medical') return t('dictionaries.medical');
  return id === code ? languageName(code, language()) : name;
}

async function fetchDictionary({ server, t }: Client, id: string): Promise<Dictionary> {
  try {
    return await server.api('GET /dictionaries/:id', { id });
  } catch (error) {
    throw isProblem(error, 'not-found', 'invalid-request')
      ? new Obstacle(t('terminal.words.missing'))
      : error;
  }
}

export const savedDictionary = (client: Client): Promise<Dictionary> =>
  fetchDictionary(client, client.options.get().dictionary);

async function openDictionaries({ server }: Client): Promise<Dictionary[]> {
  const all: Dictionary[] = [];
  let cursor: string | undefined;
  do {
    const { items, next } = await server.api('GET /dictionaries', {
      query: { cursor, limit: limits.pageSize },
    });
    all.push(...items);
    cursor = next ?? undefined;
  } while (cursor);
  return all;
}

async function askForList(client: Client): Promise<Dictionary | undefined> {
  const { t } = client;
  const page = { title: t('dictionaries.ownList'), prompt: t('terminal.words.prompt') };
  const id = (await askText(client, page))?.match(/([^/?#\s]+)\/?(?:[?#].*)?\s*$/)?.[1];
  return id === undefined ? undefined : fetchDictionary(client, id);
}

async function pickDictionary(client: Client): Promise<string | undefined> {
  const { t, options, language } = client;
  const items = (await openDictionaries(client))
    .map((one) => ({
      label: nameOf(client, one),
      note: one.id === options.get().dictionary ? t('terminal.menu.current') : '',
      value: one,
    }))
    .sort(
      (a, b) =>
        Number(a.value.origin === 'bundled') - Number(b.value.origin === 'bundled') ||
        a.label.localeCompare(b.label, language()),
    );
  const item = await choose<Dictionary | null>(client, {
    title: t('dictionaries.title'),
    items: [{ label: t('terminal.words.byLink'), value: null }, ...items],
  });
  const picked = item && (item.value ?? (await askForList(client)));
  return picked && saveOptions(client, { dictionary: picked.id });
}

/** `current` is null where the saved dictionary cannot be had just now. */
export const dictionarySetting = (client: Client, current: Dictionary | null): Item<Action> => ({
  label: client.t('options.dictionary'),
  note: current ? nameOf(client, current) : client.t('terminal.words.unavailable'),
  value: () => pickDictionary(client),
});
