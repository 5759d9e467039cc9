import type { i18n } from 'i18next';
import { chosenDictionary } from '../dictionaries/choice';
import { isBundled, languageOfBundled } from '../dictionaries/names';

/** The page's own requests go first. */
const headStartMs = 2000;

/** Who has put the site on their home screen wants it to work without a network. */
const savesData = (): boolean =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true &&
  !matchMedia('(display-mode: standalone)').matches;

/** An own list stays on the server, and its language stands in for it. */
export function dictionaryToKeep(language: string, id = chosenDictionary.get()?.id): string {
  if (id !== undefined && isBundled(id)) return id;
  return chosenDictionary.get()?.language ?? languageOfBundled(language);
}

/**
 * Has the service worker keep the site, the games and the player's words, once the page is idle. Over
 * plain HTTP a browser has no service workers, and a private window may refuse them.
 */
export function prepareOfflinePlay(i18n: i18n, script: string): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;

  function greet(): void {
    const dictionary = savesData() ? undefined : dictionaryToKeep(i18n.language);
    serviceWorker.controller?.postMessage({ script, dictionary });
  }

  function install(): void {
    if (!navigator.onLine) return;
    const parts = i18n.language + (savesData() ? '' : ',games');
    serviceWorker.register(`service-worker.js?keep=${parts}`).then(greet, () => undefined);
  }

  function begin(): void {
    serviceWorker.addEventListener('controllerchange', greet);
    i18n.on('languageChanged', install);
    chosenDictionary.subscribe(greet);
    addEventListener('online', install);
    install();
  }

  // Safari does not say when it is idle.
  const whenIdle = 'requestIdleCallback' in window ? requestIdleCallback : setTimeout;
  const afterLoad = (): void => void setTimeout(() => whenIdle(begin), headStartMs);
  if (document.readyState === 'complete') afterLoad();
  else addEventListener('load', afterLoad);
}
