import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';

export const medicalId = 'en-medical';

/** Every server has these, so they are offered and named without asking it. */
export const bundledIds: readonly string[] = [...languages, medicalId];

export const isBundled = (id: string): boolean => bundledIds.includes(id);

export const languageOfBundled = (id: string): Language =>
  languages.find((language) => language === id) ?? 'en';
