import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import { languageOfBundled } from './names';

/** Enough to name a dictionary before the server has answered, and after it has gone. */
export type Choice = Pick<Dictionary, 'id' | 'language'> & { name?: string };

export const chosenDictionary = storedValue<Choice>('localStorage', 'dictionary');
const opened = storedValue<Choice[]>('localStorage', 'opened-lists');

/** The dictionary that was last chosen in this browser, or else the one of the site's language. */
export function useChoice(): Choice {
  const language = languageOfBundled(useTranslation().i18n.language);
  const usual = useMemo(() => ({ id: language, language }), [language]);
  return useStored(chosenDictionary) ?? usual;
}

export const choose = ({ id, language, name }: Choice): void =>
  chosenDictionary.set({ id, language, name });

/** The uploads whose pages were opened in this browser, the latest first. */
export const useOpenedLists = (): Choice[] => useStored(opened) ?? [];

const openedBesides = (id: string): Choice[] =>
  opened.get()?.filter((list) => list.id !== id) ?? [];

export const noteOpened = ({ id, language, name }: Choice): void =>
  opened.set([{ id, language, name }, ...openedBesides(id)].slice(0, limits.uploadsPerPlayer));

export const forgetOpened = (id: string): void => opened.set(openedBesides(id));
