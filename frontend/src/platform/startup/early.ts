// Runs before the first paint, while the site's own script is still on its way.
import { needsFirstHome, showFirstHome } from './first-home';
import { preloadTexts } from './preload-texts';

// Home's fonts have the line first: it shows without the texts.
if (needsFirstHome()) showFirstHome().then(preloadTexts, preloadTexts);
else preloadTexts();
