// Has vite-plugin-pwa build the service worker, with the list of what offline play needs.
import { createHash } from 'node:crypto';
import { VitePWA } from 'vite-plugin-pwa';
import {
  chunksOf,
  indexIn,
  neededAtOnce,
  neededLater,
  rulesWorker,
  stylesOf,
  textsIn,
} from './bundle.js';

/** @typedef {import('./bundle.js').Chunk} Chunk */
/** @typedef {{ url: string, revision: string | null, size: number, part?: string }} File */

/** The ways into the games that work offline. What these load later is followed. */
const entries = [
  '/device/start.ts',
  '/device/on-device.tsx',
  '/pages/timed-game.tsx',
  '/pages/rules-frame.tsx',
  '/settings/settings.tsx',
  '/settings/settings-page.tsx',
  '/dictionaries/catalogue.tsx',
  '/inbox/push-keeper.tsx',
  '/reverse-hangman/match/match-screen.tsx',
  '/reverse-hangman/balloon/balloon.tsx',
  '/reverse-hangman/rules-page.tsx',
  '/reverse-hangman/tutorial/tutorial.tsx',
  '/hangman/game-screen.tsx',
  '/hangman/start/start-page.tsx',
  '/hangman/start/villain-page.tsx',
  '/hangman/rules-page.tsx',
  '/hashi/game/game-screen.tsx',
  '/hashi/start/start-page.tsx',
  '/hashi/start/shared-board-page.tsx',
  '/hashi/rules-page.tsx',
  '/hashi/print-page.tsx',
];

/**
 * @param {Chunk[]} chunks
 * @returns {Chunk[]} Those of the games, besides home's.
 */
function chunksOfGames(chunks) {
  const loaded = neededAtOnce(chunks);
  const needed = new Set(neededLater(chunks, entries));
  // A set's loop also visits what is added meanwhile.
  for (const { imports, dynamicImports } of needed) {
    for (const chunk of chunks) {
      const isImported = [...imports, ...dynamicImports].includes(chunk.fileName);
      if (isImported && !loaded.includes(chunk)) needed.add(chunk);
    }
  }
  return [...needed];
}

/**
 * All but the page and its icon are named by their content, and so need no revision.
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @returns {File[]}
 */
function filesIn(bundle) {
  const page = indexIn(bundle).source;
  const names = Object.keys(bundle);
  const revision = createHash('sha256').update(page).digest('hex').slice(0, 12);
  const home = new Set([
    ...(page.match(/(?<="\.\/)assets\/[^"]+/g) ?? []),
    ...names.filter((name) => /-latin-(?!ext-).*\.woff2$/.test(name)),
  ]);
  const chunks = chunksOfGames(chunksOf(bundle));
  const games = [
    ...chunks.map(({ fileName }) => fileName),
    ...stylesOf(chunks),
    ...names.filter((name) => rulesWorker.test(name)),
  ];
  return [
    ...['./', 'favicon.svg', 'manifest.json'].map((url) => ({ url, revision })),
    ...[...home].map((url) => ({ url })),
    ...[...textsIn(bundle)].map(([part, { fileName }]) => ({ url: fileName, part })),
    // The Polish letters are in files of their own.
    ...names
      .filter((name) => /-latin-ext-.*\.woff2$/.test(name))
      .map((url) => ({ url, part: 'pl' })),
    ...games.filter((url) => !home.has(url)).map((url) => ({ url, part: 'games' })),
  ].map((file) => ({ revision: null, size: 0, ...file }));
}

/** @returns {import('vite').Plugin[]} */
export function offline() {
  /** @type {File[]} */
  let files = [];
  return [
    {
      name: 'offline-files',
      apply: 'build',
      generateBundle: {
        order: 'post',
        handler(_options, bundle) {
          files = filesIn(bundle);
        },
      },
    },
    ...VitePWA({
      strategies: 'injectManifest',
      srcDir: 'worker',
      filename: 'service-worker.ts',
      // The page registers it when idle, and public/ has the app's manifest.
      injectRegister: false,
      manifest: false,
      integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: [],
        manifestTransforms: [() => ({ manifest: files })],
      },
    }),
  ];
}
