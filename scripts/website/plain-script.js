import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root } from '../root.js';

/**
 * Bundles files of the frontend into one script that is no module and imports nothing.
 * @param {string[]} files
 * @param {Record<string, unknown>} constants The values of the names that they `declare`.
 * @returns {string}
 */
export function plainScript(files, constants) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: files.map((file) => `import './${file}';`).join(''),
      resolveDir: join(root, 'frontend'),
    },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
