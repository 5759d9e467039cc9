import '@fontsource-variable/atkinson-hyperlegible-next/wght.css';
import '@fontsource/patrick-hand/400.css';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './platform/startup/first-paint.css';
import { notifyManager } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { followAccountSettings } from './features/settings/follow-account';
import { createConnection } from './platform/api/connection';
import { keepSession } from './platform/api/keep-session';
import { createI18n } from './platform/i18n/create-i18n';
import { startSoundOnGestures } from './platform/sound';
import { storedValue } from './platform/storage/stored-value';
import { prepareOfflinePlay } from './play/device/prepare';

/**
 * Asks for the faces while the first render keeps the processor busy. Any earlier, they would take
 * the line from the script that the render waits for.
 */
function loadFonts(): void {
  for (const face of ['Patrick Hand', 'Atkinson Hyperlegible Next Variable'])
    document.fonts.load(`1em "${face}"`, 'a').catch(() => undefined);
}

loadFonts();

// By default a call shows as pending only after a timer, and a second click can come before that.
notifyManager.setScheduler(queueMicrotask);

const site = new URL(document.baseURI);
const connection = createConnection({
  baseUrl: new URL('api/v1', site).href,
  session: storedValue('localStorage', 'session'),
  lapsed: storedValue('localStorage', 'lapsed-account'),
  setAside: storedValue('localStorage', 'earlier-guest'),
  waiting: storedValue('localStorage', 'waiting-guest'),
  kept: storedValue('localStorage', 'kept-session'),
  guestName: () => i18n.t('seats.guest', { number: 1000 + Math.floor(Math.random() * 9000) }),
  guestCode: () =>
    /^(?:rooms|c|t)\/([\w-]{1,64})/.exec(
      location.pathname.slice(site.pathname.length).replaceAll('%20', ''),
    )?.[1],
});
keepSession(connection);
followAccountSettings(connection);

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

const i18n = await createI18n().catch((error: unknown) => {
  document.getElementById('no-texts')?.removeAttribute('hidden');
  throw error;
});

createRoot(root).render(
  <StrictMode>
    <App basename={site.pathname} connection={connection} i18n={i18n} />
  </StrictMode>,
);
startSoundOnGestures();
prepareOfflinePlay(i18n, import.meta.url);
