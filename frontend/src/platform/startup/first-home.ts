// Shows home as the build has rendered it, while the site's own script is still on its way.
import { wantedLanguage } from '../i18n/language';
import { siteName } from '../site-name';
import { storedValue } from '../storage/stored-value';
import { loadFonts } from './fonts';

/** The address of home's markup in each language. The build fills it in. */
declare const HOMES: Record<string, string>;

/** It has the usual picture, and is of no use where a service worker has the whole site at hand. */
export const needsFirstHome = (): boolean =>
  location.pathname === new URL(document.baseURI).pathname &&
  storedValue('localStorage', 'drawing').get() !== 'balloon' &&
  !('serviceWorker' in navigator && navigator.serviceWorker.controller);

export async function showFirstHome(): Promise<void> {
  const lang = wantedLanguage(Object.keys(HOMES));
  // Fetched along with the markup, since text that changed its font later would jump.
  void loadFonts();
  const response = await fetch(HOMES[lang] ?? '');
  if (!response.ok) return;

  const home = Object.assign(document.createElement('div'), {
    id: 'first-home',
    lang,
    inert: true,
    innerHTML: await response.text(),
  });
  home.setAttribute('aria-hidden', 'true');
  home.querySelector('header bdi')?.replaceChildren(siteName());
  await loadFonts(home.textContent);
  // The site may have started meanwhile, or have failed to.
  document.querySelector('#no-texts[hidden]')?.parentElement?.before(home);
}
