// Makes a copy of index.html for each kind of link, with its preview and the files that it will
// need. pages/routes.json tells `serve` which copy an address gets, and pages/routes.conf nginx.
// Both fill in __SITE__ and __PAGE__, the absolute addresses of the site and of the page, and
// __NAME__, the site's name. Both put a challenge's own tags in place of the server-side include.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../root.js';
import { chunksOf, emitAsset, indexIn, neededAtOnce, neededLater, stylesOf } from './bundle.js';
import { emitHeadStart } from './head-start.js';
import { readPreviews } from './previews.js';

/** @typedef {import('./previews.js').Preview} Preview */

/**
 * @param {string} text
 * @returns {string}
 */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @param {Preview} preview
 * @param {string} siteName
 * @returns {string}
 */
function wordingTags({ title, description, isAskedFor }, siteName) {
  const tags = [
    `<title>${escaped([...new Set([title, siteName])].join(' · '))}</title>`,
    `<meta name="description" content="${escaped(description)}" />`,
    `<meta property="og:title" content="${escaped(title)}" />`,
    `<meta property="og:description" content="${escaped(description)}" />`,
  ].join('\n    ');
  return isAskedFor
    ? `<!--# block name="plain" -->${tags}<!--# endblock --><!--# include virtual="/internal/preview" stub="plain" -->`
    : tags;
}

/**
 * @param {Preview} preview
 * @param {string} siteName
 * @param {string} picture
 * @returns {string[]}
 */
const previewTags = (preview, siteName, picture) => [
  wordingTags(preview, siteName),
  '<meta name="twitter:card" content="summary_large_image" />',
  ...Object.entries({
    type: 'website',
    site_name: siteName,
    url: '__PAGE__',
    image: `__SITE__${picture}`,
    'image:width': '1200',
    'image:height': '630',
    'image:alt': `A whiteboard drawing for “${preview.title}”`,
  }).map(([name, value]) => `<meta property="og:${name}" content="${escaped(value)}" />`),
];

/**
 * @param {import('./bundle.js').Chunk[]} chunks
 * @param {string[]} modules
 * @returns {string[]}
 */
function preloadTags(chunks, modules) {
  const later = neededLater(chunks, modules);
  const linked = stylesOf(neededAtOnce(chunks));
  return [
    // The texts are asked for after these, and must not queue behind them.
    ...later.map(
      ({ fileName }) => `<link rel="modulepreload" fetchpriority="low" href="./${fileName}" />`,
    ),
    ...stylesOf(later)
      .filter((file) => !linked.includes(file))
      .map((file) => `<link rel="stylesheet" crossorigin href="./${file}" />`),
  ];
}

/**
 * @param {import('vite').Rolldown.PluginContext} build
 * @param {Preview} preview
 * @returns {string}
 */
function emitPicture(build, { name, picture = name }) {
  const file = (/** @type {string} */ stem) => join(root, `frontend/pictures/${stem}.png`);
  const stem = existsSync(file(picture)) ? picture : 'home';
  return emitAsset(build, `${stem}.png`, readFileSync(file(stem)));
}

/** @returns {import('vite').Plugin} */
export const pages = () => ({
  name: 'pages',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const { home, others } = readPreviews();
      const index = indexIn(bundle);
      const template = index.source;

      const pageFor = (/** @type {Preview} */ preview) => {
        const picture = emitPicture(this, preview);
        const head = previewTags(preview, home.title, picture).join('\n    ');
        // At the end of the body, a style sheet does not hold up the first paint.
        const preloads = preloadTags(chunksOf(bundle), preview.modules ?? []);
        const script = preview.hasHeadStart
          ? `<script src="./${emitHeadStart(this, bundle)}"></script>\n    `
          : '';
        return template
          .replace('<script', `${script}<script`)
          .replace(/<title>.*<\/title>/, () => head)
          .replace('</body>', () => [...preloads, '</body>'].join('\n  '));
      };
      const emit = (/** @type {string} */ name, /** @type {string} */ source) =>
        this.emitFile({ type: 'asset', fileName: `pages/${name}`, source });

      index.source = pageFor(home);
      for (const preview of others) emit(`${preview.name}.html`, pageFor(preview));

      const routes = [
        ...others.map(({ name, path }) => ({ path: `^${path}$`, file: `/pages/${name}.html` })),
        { path: home.path, file: '/index.html' },
      ];
      emit('routes.json', JSON.stringify(routes));
      emit('routes.conf', routes.map(({ path, file }) => `"~${path}" ${file};\n`).join(''));
    },
  },
});
