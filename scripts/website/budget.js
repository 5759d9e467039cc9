// Holds home and a round of the main game to their share of JavaScript.
import { gzipSync } from 'node:zlib';
import { chunksOf, indexIn, neededAtOnce, neededLater } from './bundle.js';

const budgetBytes = 175_000;
const mainGame = 'reverse-hangman';

/** @typedef {Record<string, number>} Weights Each file's bytes, gzipped. */
/** @typedef {{ home: Weights, games: Record<string, Weights> }} Scripts A game's come on top. */

/**
 * @param {{ fileName: string, code: string }[]} files
 * @returns {Weights}
 */
const weigh = (files) =>
  Object.fromEntries(files.map(({ fileName, code }) => [fileName, gzipSync(code).length]));

/**
 * @param {Weights} weights
 * @returns {string | undefined}
 */
function excess(weights) {
  const files = Object.entries(weights).sort(([, a], [, b]) => b - a);
  const total = files.reduce((sum, [, bytes]) => sum + bytes, 0);
  if (total <= budgetBytes) return undefined;
  return [
    `Home and a round need ${total} bytes of gzipped JavaScript, ${total - budgetBytes} more than the budget of ${budgetBytes}.`,
    ...files.map(([name, bytes]) => `${String(bytes).padStart(8)}  ${name}`),
    'Load what they do not need at once with import().',
  ].join('\n');
}

/**
 * A game is a feature with a manifest, and its screen is the `*-screen` that the manifest loads.
 * @param {import('vite').Rolldown.PluginContext} build
 * @returns {{ game: string, screens: string[] }[]}
 */
const gamesIn = (build) =>
  [...build.getModuleIds()].sort().flatMap((id) => {
    const game = /\/games\/([^/]+)\/manifest\.\w+$/.exec(id)?.[1];
    const loaded = build.getModuleInfo(id)?.dynamicallyImportedIds ?? [];
    return game ? { game, screens: loaded.filter((path) => /-screen\.\w+$/.test(path)) } : [];
  });

/**
 * Fails the build over the budget, or if another game's screen comes with home or a round. What it
 * has counted goes into pages/scripts.json.
 * @returns {import('vite').Plugin}
 */
export const budget = () => ({
  name: 'budget',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const chunks = chunksOf(bundle);
      const games = gamesIn(this);
      const round = games.find(({ game }) => game === mainGame)?.screens ?? [];
      if (round.length === 0) this.error(`The manifest of ${mainGame} loads no screen.`);

      const counted = [...neededAtOnce(chunks), ...neededLater(chunks, round)];
      const stowaway = games
        .flatMap(({ game, screens }) => (game === mainGame ? [] : screens))
        .find((screen) => counted.some(({ moduleIds }) => moduleIds.includes(screen)));
      if (stowaway) this.error(`${stowaway} comes with home or a round. Each game loads its own.`);

      const page = indexIn(bundle).source;
      const plainScripts = Object.values(bundle).flatMap((file) =>
        file.type === 'asset' && file.fileName.endsWith('.js') && page.includes(file.fileName)
          ? { fileName: file.fileName, code: String(file.source) }
          : [],
      );
      /** @type {Scripts} */
      const scripts = {
        home: weigh([...neededAtOnce(chunks), ...plainScripts]),
        games: Object.fromEntries(
          games.map(({ game, screens }) => [game, weigh(neededLater(chunks, screens))]),
        ),
      };
      const complaint = excess({ ...scripts.home, ...scripts.games[mainGame] });
      if (complaint) this.error(complaint);
      this.emitFile({
        type: 'asset',
        fileName: 'pages/scripts.json',
        source: JSON.stringify(scripts),
      });
    },
  },
});
