import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import { storedValue } from '../storage/stored-value';
import { useStored } from '../storage/use-stored';

/** Enough to name a dictionary before the server has answered, and after it has gone. */
export type Choice = Pick<Dictionary, 'id' | 'language'> & { name?: string };

const english: Choice = { id: 'en', language: 'en' };
const chosen = storedValue<Choice>('localStorage', 'dictionary');
const opened = storedValue<Choice[]>('localStorage', 'opened-lists');

/** The dictionary that was last chosen in this browser. */
export const useChoice = (): Choice => useStored(chosen) ?? english;

export const choose = ({ id, language, name }: Choice): void => chosen.set({ id, language, name });

/** The uploads whose pages were opened in this browser, the latest first. */
export const useOpenedLists = (): Choice[] => useStored(opened) ?? [];

const openedBesides = (id: string): Choice[] =>
  opened.get()?.filter((list) => list.id !== id) ?? [];

export const noteOpened = ({ id, language, name }: Choice): void =>
  opened.set([{ id, language, name }, ...openedBesides(id)].slice(0, limits.uploadsPerPlayer));

export const forgetOpened = (id: string): void => opened.set(openedBesides(id));
