import { storedValue } from '../storage/stored-value';

/** Unset until the visitor picks one: till then, the browser's languages decide. */
export const chosenLanguage = storedValue<string>('localStorage', 'language');
