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
import { MatchScreen } from './games/reverse-hangman/manifest';
import { browserConnection } from './platform/api/browser-connection';
import { keepSession } from './platform/api/keep-session';
import { createI18n } from './platform/i18n/create-i18n';
import { startSoundOnGestures } from './platform/sound';
import { loadFonts } from './platform/startup/fonts';
import { prepareOfflinePlay } from './play/device/prepare';
import { handOver } from './play/use-game';

document.documentElement.toggleAttribute('data-started', true);

// The fonts come while the first render keeps the processor busy. Any earlier, they would take the
// line from the script that the render waits for.
void loadFonts();

// By default a call shows as pending only after a timer, and a second click can come before that.
notifyManager.setScheduler(queueMicrotask);

const opened = await window.headStart;
if (opened) handOver(opened.game);

const connection = browserConnection((number) => i18n.t('seats.guest', { number }));
keepSession(connection);
followAccountSettings(connection);

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

const i18n = await createI18n(opened?.texts).catch((error: unknown) => {
  document.getElementById('first-home')?.remove();
  document.getElementById('no-texts')?.removeAttribute('hidden');
  throw error;
});

const render = (): void =>
  createRoot(root).render(
    <StrictMode>
      <App basename={new URL(document.baseURI).pathname} connection={connection} i18n={i18n} />
    </StrictMode>,
  );

// The first render is then the board itself. Its code imports this module, which must not await it.
if (opened?.game.kind === 'reverse-hangman') void MatchScreen.preload().then(render, render);
else render();
startSoundOnGestures();
prepareOfflinePlay(i18n, import.meta.url);
