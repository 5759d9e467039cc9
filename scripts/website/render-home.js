// Renders home by running the built website in jsdom, against a server that never answers. That
// gives the very markup of a browser's first render, so nothing moves when React takes over.
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { build } from 'esbuild';
import { chunksOf, neededAtOnce, textsIn } from './bundle.js';

// It comes without types.
const { JSDOM, VirtualConsole } = createRequire(import.meta.url)('jsdom');

const site = 'http://site.invalid/';
const patienceMs = 120_000;

/**
 * jsdom runs no modules, so those that home needs are joined into one script.
 * @param {import('./bundle.js').Chunk[]} chunks In the order in which they run.
 * @returns {Promise<string>}
 */
async function joined(chunks) {
  const sources = new Map(chunks.map(({ fileName, code }) => [posix.basename(fileName), code]));
  const { outputFiles } = await build({
    stdin: { contents: [...sources.keys()].map((name) => `import './${name}';`).join('') },
    bundle: true,
    format: 'esm',
    define: { 'import.meta': JSON.stringify({ url: `${site}assets/` }) },
    write: false,
    plugins: [
      {
        name: 'chunks',
        setup(bundler) {
          bundler.onResolve({ filter: /./ }, ({ path, kind }) =>
            kind === 'dynamic-import'
              ? { external: true }
              : { path: posix.basename(path), namespace: 'chunk' },
          );
          bundler.onLoad({ filter: /./ }, ({ path }) => ({ contents: sources.get(path) }));
        },
      },
    ],
  });
  return `(async () => { 'use strict'; ${outputFiles.map(({ text }) => text).join('')} })()`;
}

/**
 * @param {string} script
 * @param {string} language
 * @param {string} texts
 * @returns {Promise<string>}
 */
async function render(script, language, texts) {
  const virtualConsole = new VirtualConsole();
  const { window } = new JSDOM('<div id="root"></div>', {
    url: site,
    runScripts: 'outside-only',
    virtualConsole,
  });
  Object.defineProperty(window.navigator, 'languages', { value: [language] });
  Object.assign(window, {
    TextDecoder,
    matchMedia: () => Object.assign(new window.EventTarget(), { matches: false }),
    fetch: (/** @type {string} */ url) =>
      url.endsWith('.json') ? Promise.resolve(new Response(texts)) : new Promise(() => undefined),
  });
  window.document.fonts = { load: () => undefined };
  window.HTMLDialogElement.prototype.close = () => undefined;

  const root = window.document.getElementById('root');
  try {
    await new Promise((resolve, reject) => {
      for (const level of ['jsdomError', 'error']) virtualConsole.on(level, reject);
      window.setTimeout(() => reject(new Error('Home did not render.')), patienceMs);
      new window.MutationObserver(resolve).observe(root, { childList: true });
      window.eval(script).catch(reject);
    });
    const home = root.cloneNode(true);
    for (const dialog of home.querySelectorAll('dialog')) dialog.remove();
    // The content security policy refuses these in markup.
    for (const styled of home.querySelectorAll('[style]')) styled.removeAttribute('style');
    return home.innerHTML;
  } finally {
    window.close();
  }
}

/**
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @returns {Promise<Map<string, string>>} Home's markup in each language.
 */
export async function renderHome(bundle) {
  const script = await joined(neededAtOnce(chunksOf(bundle)));
  const homes = new Map();
  for (const [language, { source }] of textsIn(bundle))
    homes.set(language, await render(script, language, Buffer.from(source).toString()));
  return homes;
}
