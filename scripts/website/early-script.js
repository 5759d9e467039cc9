// Gives each page one small script that runs before the first paint: it sets the theme, and asks
// for the visitor's texts while the site's own script is still on its way.
import { indexIn, textsIn } from './bundle.js';
import { plainScript } from './plain-script.js';

/** @returns {import('vite').Plugin} */
export const earlyScript = () => ({
  name: 'early-script',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const texts = [...textsIn(bundle)];
      const source = plainScript(
        ['public/appearance.js', 'src/platform/startup/preload-texts.ts'],
        {
          TEXTS: Object.fromEntries(texts.map(([language, { fileName }]) => [language, fileName])),
        },
      );
      const script = this.getFileName(this.emitFile({ type: 'asset', name: 'early.js', source }));
      const index = indexIn(bundle);
      index.source = index.source.replace('./appearance.js', `./${script}`);
    },
  },
});
