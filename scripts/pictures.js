// Renders the links' previews and the app's icons from their SVG sources, with Chromium.
// The PNG files are committed, so that a build needs no browser.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from './chromium.js';
import { root } from './root.js';

const pictures = join(root, 'frontend/pictures');
const icons = join(root, 'frontend/public');
const hand = readFileSync(
  new URL(
    import.meta.resolve('@fontsource/patrick-hand/files/patrick-hand-latin-400-normal.woff2'),
  ),
);

const browser = await launchChromium();
const page = await browser.newPage();

/**
 * @param {string} path
 * @param {[number, number]} size
 * @param {string} svg
 * @param {string} [style] Of the page around it.
 * @returns {Promise<void>}
 */
async function render(path, [width, height], svg, style = '') {
  await page.setViewportSize({ width, height });
  await page.setContent(`<!doctype html><style>
    @font-face { font-family: 'Patrick Hand'; src: url(data:font/woff2;base64,${hand.toString('base64')}) }
    body { margin: 0; ${style} } body > svg { display: block }
  </style>${svg}`);
  await page.evaluate('document.fonts.load("1em Patrick Hand")');
  await page.screenshot({ path, omitBackground: true });
}

const parts = readFileSync(join(pictures, 'parts.svg'), 'utf8');
for (const file of readdirSync(pictures).filter((name) => /^(?!parts\.).*\.svg$/.test(name))) {
  const svg = readFileSync(join(pictures, file), 'utf8');
  await render(join(pictures, file.replace(/svg$/, 'png')), [1200, 630], svg + parts);
}

const icon = readFileSync(join(icons, 'icon.svg'), 'utf8');
// A system cuts these two to its own shape, so their colour runs to the edge.
const bleed = `background: ${/<rect[^>]* fill="([^"]+)"/.exec(icon)?.[1] ?? 'none'}`;
await render(join(icons, 'icon-192.png'), [192, 192], icon);
await render(join(icons, 'icon-512.png'), [512, 512], icon);
await render(join(icons, 'icon-maskable.png'), [512, 512], icon, `${bleed}; padding: 11%`);
await render(join(icons, 'apple-touch-icon.png'), [180, 180], icon, bleed);
await browser.close();
