import { storedValue } from '../storage/stored-value';
import { pickLanguage } from './pick-language';

/** Unset until the visitor picks one: till then, the browser's languages decide. */
export const chosenLanguage = storedValue<string>('localStorage', 'language');

export function wantedLanguage(offered: readonly string[]): string {
  const chosen = offered.filter((language) => language === chosenLanguage.get());
  return pickLanguage([...chosen, ...navigator.languages], offered);
}
