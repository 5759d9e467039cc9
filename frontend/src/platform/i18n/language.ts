import { storedValue } from '../storage/stored-value';

export const defaultLanguage = 'en';

const baseOf = (code: string): string | undefined => code.split('-')[0];

/** The first wish that can be met, if need be in another region's variety. */
export function pickLanguage(wishes: readonly string[], offered: readonly string[]): string {
  const matches = wishes.flatMap((wish) => [
    ...offered.filter((code) => code === wish),
    ...offered.filter((code) => code === baseOf(wish)),
    ...offered.filter((code) => baseOf(code) === baseOf(wish)),
  ]);
  return matches[0] ?? defaultLanguage;
}

/** Unset until the visitor picks one: till then, the browser's languages decide. */
export const chosenLanguage = storedValue<string>('localStorage', 'language');

export function wantedLanguage(offered: readonly string[]): string {
  const chosen = offered.filter((language) => language === chosenLanguage.get());
  return pickLanguage([...chosen, ...navigator.languages], offered);
}
