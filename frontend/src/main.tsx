import '@fontsource-variable/atkinson-hyperlegible-next/wght.css';
import '@fontsource/patrick-hand/400.css';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './platform/startup/first-paint.css';
import { notifyManager } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createConnection } from './platform/api/connection';
import { keepSession } from './platform/api/keep-session';
import { App } from './app/app';
import { createI18n } from './platform/i18n/create-i18n';
import { startSoundOnGestures } from './platform/sound/play-sound';
import { installWorker } from './platform/startup/install-worker';
import { loadFonts } from './platform/startup/load-fonts';
import { storedValue } from './platform/storage/stored-value';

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
});
keepSession(connection);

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
installWorker();
