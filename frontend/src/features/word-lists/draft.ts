import { storedValue } from '../../platform/storage/stored-value';

/** What has been pasted outlasts a reload and a look at another page, until it is saved. */
export const draft = storedValue<string>('sessionStorage', 'list-draft');
