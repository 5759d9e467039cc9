import { createHash } from 'node:crypto';
import { indexIn, textsIn } from './bundle.js';
import { plainScript } from './plain-script.js';

/**
 * Builds the service worker with the list of what home needs. Those files are named by their
 * content, so a new version of the site makes a new worker.
 * @returns {import('vite').Plugin}
 */
export const serviceWorker = () => ({
  name: 'service-worker',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const page = indexIn(bundle).source;
      const files = [
        ...(page.match(/(?<="\.\/)(assets\/[^"]+|favicon\.svg)/g) ?? []),
        ...[...textsIn(bundle).values()].map(({ fileName }) => fileName),
        ...Object.keys(bundle).filter((name) => /-latin-(?!ext-).*\.woff2$/.test(name)),
      ];
      const version = createHash('sha256').update(page).update(files.join()).digest('hex');
      this.emitFile({
        type: 'asset',
        fileName: 'service-worker.js',
        source: plainScript(['worker/service-worker.ts'], {
          FILES: [...new Set(files)],
          VERSION: version.slice(0, 12),
        }),
      });
    },
  },
});
