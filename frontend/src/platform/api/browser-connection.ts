import { storedValue } from '../storage/stored-value';
import { createConnection, type Connection } from './connection';

/** The page's path within the site, with no slash in front. */
export const pathInSite = (): string =>
  location.pathname.slice(new URL(document.baseURI).pathname.length).replaceAll('%20', '');

/** The connection of whoever this browser's storage names. */
export const browserConnection = (nameGuest: (number: number) => string): Connection =>
  createConnection({
    baseUrl: new URL('api/v1', document.baseURI).href,
    session: storedValue('localStorage', 'session'),
    lapsed: storedValue('localStorage', 'lapsed-account'),
    setAside: storedValue('localStorage', 'earlier-guest'),
    waiting: storedValue('localStorage', 'waiting-guest'),
    kept: storedValue('localStorage', 'kept-session'),
    guestName: () => nameGuest(1000 + Math.floor(Math.random() * 9000)),
    guestCode: () => /^(?:rooms|c|t)\/([\w-]{1,64})/.exec(pathInSite())?.[1],
  });
