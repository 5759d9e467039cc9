// Puts a gzipped and a Brotli copy beside each text file, so that no server compresses one again.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** A smaller file fits one packet as it is. */
const leastBytes = 1000;

/**
 * @param {string} file
 * @param {number} [quality] Brotli's. Its best takes some twenty times as long as 9.
 * @returns {Promise<void>}
 */
export async function compressFile(file, quality = constants.BROTLI_MAX_QUALITY) {
  const plain = await readFile(file);
  if (plain.length < leastBytes) return;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  await writeFile(`${file}.gz`, await promisify(gzip)(plain, { level: 9 }));
  await writeFile(`${file}.br`, await promisify(brotliCompress)(plain, { params }));
}

/** @returns {import('vite').Plugin} */
export function compress() {
  /** @type {string | undefined} Unset if the build has failed. */
  let written;
  return {
    name: 'compress',
    apply: 'build',
    writeBundle({ dir }) {
      written = dir;
    },
    // The service worker is the last file to be written.
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler() {
        const folder = written;
        if (folder === undefined) return;
        const files = await readdir(folder, { recursive: true });
        const texts = files.filter((file) =>
          /^(?!pages\b|index\.html).*\.(css|html|js|json|svg)$/.test(file),
        );
        await Promise.all(texts.map((file) => compressFile(join(folder, file))));
      },
    },
  };
}
