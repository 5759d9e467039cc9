// Gives each page one small script that runs before the first paint, while the site's own script is
// still on its way: it sets the theme, asks for the visitor's texts, and shows home.
import { indexIn, textsIn } from './bundle.js';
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
      const emit = (/** @type {string} */ name, /** @type {string} */ source) =>
        this.getFileName(this.emitFile({ type: 'asset', name, source }));
      const texts = [...textsIn(bundle)].map(([language, { fileName }]) => [language, fileName]);
      const homes = [...(await renderHome(bundle))].map(([language, markup]) => [
        language,
        emit(`home-${language}.html`, markup),
      ]);
      const script = emit(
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
