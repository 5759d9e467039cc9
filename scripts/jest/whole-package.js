import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const versions = createHash('sha1')
  .update(readFileSync(new URL('../../package-lock.json', import.meta.url)))
  .update(readFileSync(new URL(import.meta.url)))
  .digest('hex');

/**
 * Turns a package's entry into the whole package. Jest loads every module afresh for each test
 * file, and one large module loads far faster than a hundred small ones.
 * @type {import('@jest/transform').SyncTransformer}
 */
export default {
  getCacheKey: (_source, path) => createHash('sha1').update(versions).update(path).digest('hex'),
  process(_source, path, { supportsStaticESM }) {
    const { outputFiles } = buildSync({
      entryPoints: [path],
      bundle: true,
      platform: 'node',
      format: supportsStaticESM ? 'esm' : 'cjs',
      minifyWhitespace: true,
      lineLimit: 200,
      write: false,
    });
    return { code: outputFiles.map(({ text }) => text).join('') };
  },
};
