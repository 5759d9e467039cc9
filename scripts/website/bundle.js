// Answers questions about the website's bundle.
import { basename } from 'node:path';

/**
 * @typedef {Pick<import('vite').Rolldown.OutputChunk, 'fileName' | 'code' | 'imports' |
 *   'dynamicImports' | 'moduleIds' | 'facadeModuleId' | 'viteMetadata'>} Chunk
 */

/** The file that runs the rules on a device. No page waits for it. */
export const rulesWorker = /^assets\/rules-worker-[\w-]+\.js$/;

/**
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @returns {Chunk[]}
 */
export const chunksOf = (bundle) => Object.values(bundle).filter((file) => file.type === 'chunk');

/**
 * @param {Chunk[]} chunks
 * @param {string} path The end of a module's path.
 * @returns {Chunk[]}
 */
function holding(chunks, path) {
  // A module that lies in a group's chunk is imported through a facade, which holds no module.
  const holders = chunks.filter(({ moduleIds, facadeModuleId }) =>
    [...moduleIds, facadeModuleId].some((id) => id?.endsWith(path)),
  );
  if (holders.length === 0) throw new Error(`scripts/website names ${path}, which is gone.`);
  return holders;
}

/**
 * @param {Chunk[]} chunks
 * @param {Chunk[]} roots
 * @returns {Chunk[]} The roots and all that they import, in the order in which a browser runs them.
 */
function withImports(chunks, roots) {
  const [seen, needed] = [new Set(), /** @type {Chunk[]} */ ([])];
  const visit = (/** @type {Chunk} */ chunk) => {
    if (seen.has(chunk)) return;
    seen.add(chunk);
    for (const name of chunk.imports) chunks.filter((it) => it.fileName === name).forEach(visit);
    needed.push(chunk);
  };
  roots.forEach(visit);
  return needed;
}

/**
 * @param {Chunk[]} chunks
 * @returns {Chunk[]}
 */
export const neededAtOnce = (chunks) => withImports(chunks, holding(chunks, '/src/main.tsx'));

/**
 * What a page that is already open fetches for the modules whose paths end so.
 * @param {Chunk[]} chunks
 * @param {string[]} modules
 * @returns {Chunk[]}
 */
export function neededLater(chunks, modules) {
  const roots = modules.flatMap((path) => holding(chunks, path));
  const loaded = neededAtOnce(chunks);
  return withImports(chunks, roots).filter((chunk) => !loaded.includes(chunk));
}

/**
 * @param {Chunk[]} chunks
 * @returns {string[]}
 */
export const stylesOf = (chunks) => [
  ...new Set(chunks.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])])),
];

/**
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @returns {Map<string, import('vite').Rolldown.OutputAsset>} Each language's texts.
 */
export const textsIn = (bundle) =>
  new Map(
    Object.values(bundle).flatMap((file) => {
      if (file.type !== 'asset') return [];
      const source = file.originalFileNames.find((name) => name.includes('generated/texts/'));
      return source ? [/** @type {const} */ ([basename(source, '.json'), file])] : [];
    }),
  );

/**
 * @param {import('vite').Rolldown.PluginContext} build
 * @param {string} name
 * @param {string | Uint8Array} source
 * @returns {string} The address of the new file, which is named by its content.
 */
export const emitAsset = (build, name, source) =>
  build.getFileName(build.emitFile({ type: 'asset', name, source }));

/**
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @returns {import('vite').Rolldown.OutputAsset & { source: string }}
 */
export function indexIn(bundle) {
  const index = bundle['index.html'];
  if (index?.type !== 'asset') throw new Error('The bundle has no index.html.');
  return Object.assign(index, { source: String(index.source) });
}
