// This module is loaded outside Jest's sandbox, so that a worker compiles jsdom and the website once.
import { fileURLToPath } from 'node:url';
import { runInThisContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { JSDOM, VirtualConsole } from 'jsdom';

export { CookieJar } from 'jsdom';

let website;

/**
 * jsdom runs no modules, so the built ones are joined into one function, which is given a window's
 * globals. In a realm of its own, each window would have to warm up the same code again.
 */
function compile(entry, window) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../../../dist/website/${entry}`, import.meta.url))],
    bundle: true,
    // Swagger UI is larger than all the rest, and is tested in the browser.
    external: ['./api-docs-page-*'],
    format: 'esm',
    define: { 'import.meta': 'importMeta' },
    write: false,
  });
  const code = outputFiles[0].text.replace(/^export \{[^}]*\};/m, '');
  const names = new Set(Object.getOwnPropertyNames(window));
  for (const name in window) names.add(name);
  const globals = [...names].filter(
    (name) => /^[a-z]\w*$/i.test(name) && !Object.is(window[name], globalThis[name]),
  );
  return runInThisContext(
    `({ ${globals} }, importMeta) => (async () => { 'use strict'; ${code} })()`,
    { filename: entry },
  );
}

/** What the website needs of a browser, and jsdom lacks. The device is a desktop without motion. */
function fillGaps(window) {
  const nothing = () => undefined;
  Object.assign(window, {
    globalThis: window,
    Blob,
    File,
    scrollTo: nothing,
    matchMedia: (query) =>
      Object.assign(new window.EventTarget(), { matches: /: (reduce|fine)\)/.test(query) }),
    ResizeObserver: class {
      observe = nothing;
      disconnect = nothing;
    },
  });
  window.document.fonts = { load: async () => [], ready: Promise.resolve() };
  window.Element.prototype.scrollIntoView = nothing;
  Object.assign(window.HTMLDialogElement.prototype, {
    showModal() {
      this.open = true;
    },
    close() {
      if (!this.open) return;
      this.open = false;
      this.dispatchEvent(new window.Event('close'));
    },
  });

  // No style sheet is fetched, but a page's code waits for its own.
  new window.MutationObserver((changes) => {
    for (const { addedNodes } of changes)
      for (const node of addedNodes) node.dispatchEvent(new window.Event('load'));
  }).observe(window.document.head, { childList: true });
}

let pendingTasks = 0;

/** React schedules its work with `setImmediate` where there is one, so this can count it. */
function countTasks(window) {
  window.setImmediate = (task) => {
    pendingTasks++;
    setImmediate(() => {
      pendingTasks--;
      if (window.document) task();
    });
  };
}

/** What has just appeared may not listen yet: its effects run a moment later. */
export async function afterEffects() {
  while (pendingTasks > 0) await new Promise((resolve) => setImmediate(resolve));
}

const styles = new Map();

/** Queries by role spend their time on styles, which without a style sheet follow from the tag. */
function cacheStyles(window) {
  const compute = window.getComputedStyle;
  window.getComputedStyle = (element) => {
    const kind = [element.localName, element.type, element.hidden, element.open].join();
    if (!styles.has(kind)) styles.set(kind, compute(element));
    return styles.get(kind);
  };
}

/** The window's requests go through `network`. Once it is closed, it hears no more answers. */
function connect(window, cookies, network) {
  async function send(url, options) {
    const headers = { ...options.headers, Cookie: cookies.getCookieStringSync(url) };
    const response = await fetch(url, { ...options, headers, signal: undefined });
    for (const cookie of response.headers.getSetCookie()) cookies.setCookieSync(cookie, url);
    return response;
  }

  window.fetch = async (address, options = {}) => {
    const url = new URL(address, window.document.baseURI).href;
    try {
      const response = await network({ url, ...options }, () => send(url, options));
      const bytes = await response.arrayBuffer();
      return new Response(bytes.byteLength > 0 ? bytes : null, response);
    } finally {
      if (!window.document) await new Promise(() => undefined);
    }
  };
}

/** Runs the built website in a new window, as the server at `url` sends it. */
export async function loadWindow(url, { language, storage, cookies, network, complain }) {
  const virtualConsole = new VirtualConsole();
  for (const level of ['jsdomError', 'error', 'warn']) virtualConsole.on(level, complain);
  const html = await (await fetch(url, { headers: { Accept: 'text/html' } })).text();
  const { window } = new JSDOM(html, { url, virtualConsole, pretendToBeVisual: true });
  fillGaps(window);
  countTasks(window);
  cacheStyles(window);
  connect(window, cookies, network);
  Object.defineProperty(window.navigator, 'languages', { value: [language] });
  for (const [area, entries] of Object.entries(storage)) Object.assign(window[area], entries);

  const entry = [...window.document.querySelectorAll('script[type=module]')].at(-1);
  website ??= compile(entry.getAttribute('src'), window);
  await website(window, { url: entry.src }).catch(complain);
  return window;
}
