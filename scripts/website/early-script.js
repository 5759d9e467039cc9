// Gives each page one small script that runs before the first paint, while the site's own script is
// still on its way: it sets the theme, asks for the visitor's texts, and shows home.
import { emitAsset, indexIn, textsIn } from './bundle.js';
import { plainScript } from './plain-script.js';
import { renderHome } from './render-home.js';

const files = ['public/appearance.js', 'src/platform/startup/early.ts'];

/** @returns {import('vite').Plugin} */
export const earlyScript = () => ({
  name: 'early-script',
  apply: 'build',
  generateBundle: {
    order: 'post',
    async handler(_options, bundle) {
      const texts = [...textsIn(bundle)].map(([language, { fileName }]) => [language, fileName]);
      const homes = [...(await renderHome(bundle))].map(([language, markup]) => [
        language,
        emitAsset(this, `home-${language}.html`, markup),
      ]);
      const script = emitAsset(
        this,
        'early.js',
        plainScript(files, { TEXTS: Object.fromEntries(texts), HOMES: Object.fromEntries(homes) }),
      );
      // After the style sheet, which names the fonts that it asks for.
      const index = indexIn(bundle);
      index.source = index.source
        .replace(/\s*<script src="\.\/appearance\.js"><\/script>/, '')
        .replace('</head>', `  <script src="./${script}"></script>\n  </head>`);
    },
  },
});
