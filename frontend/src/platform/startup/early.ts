// Runs before the first paint, while the site's own script is still on its way.
import { wantedLanguage } from '../i18n/language';
import { needsFirstHome, showFirstHome } from './first-home';
import { preload } from './preload';

/** The address of each language's texts. The build fills it in. */
declare const TEXTS: Record<string, string>;

/** Not once the site has started and asks itself, nor for a board that has brought its own. */
async function preloadTexts(): Promise<void> {
  const opened = await window.headStart;
  if (opened?.texts || document.documentElement.hasAttribute('data-started')) return;
  preload(TEXTS[wantedLanguage(Object.keys(TEXTS))] ?? '');
}

// Home's fonts have the line first: it shows without the texts.
if (needsFirstHome()) void showFirstHome().then(preloadTexts, preloadTexts);
else void preloadTexts();
