import { textsIn } from './bundle.js';

/**
 * Every page waits for its texts, so those of the terminal stay out.
 * @returns {import('vite').Plugin}
 */
export const siteTexts = () => ({
  name: 'site-texts',
  apply: 'build',
  generateBundle(_options, bundle) {
    for (const file of textsIn(bundle).values()) {
      const texts = JSON.parse(Buffer.from(file.source).toString());
      file.source = JSON.stringify({ ...texts, terminal: undefined });
    }
  },
});
