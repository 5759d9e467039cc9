// The website in jsdom, against a real server: for forms, texts and states. It is the built
// website that runs, so build before testing. There is no layout here, and no style sheet: what
// depends on those, on real input or on axe is tested in e2e/browser.
import testingLibrary from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { storageOf } from './set-up';

const { afterEffects, CookieJar, loadWindow } = await importUnsandboxed(
  new URL('window.js', import.meta.url).href,
);
const { configure, waitFor, within } = testingLibrary;

const pages = [];

// Every test also shows that the console stays empty.
afterEach(() => {
  for (const page of pages) page.close();
  expect(pages.splice(0).flatMap(({ complaints }) => complaints)).toEqual([]);
});

function textIn(node): string {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (node.hidden || (node.localName === 'dialog' && !node.open)) return '';
  let text = '';
  for (let child = node.firstChild; child; child = child.nextSibling) text += textIn(child);
  return text;
}

const shownText = (element) => textIn(element).replace(/\s+/g, ' ');

const pageShows = '\n\nThe page shows: ';

configure({
  asyncUtilTimeout: 25_000,
  asyncWrapper: (wait) => wait().finally(afterEffects),
  // A wait fails many times before it succeeds, and printing the markup each time is slow.
  getElementError: (message, container) =>
    new Error(message.split(pageShows)[0] + pageShows + shownText(container)),
});

export const disabled = ':disabled, [aria-disabled=true]';

/** Answers for `intercept`. */
export const answers = {
  badGateway: () => new Response('Bad Gateway', { status: 502 }),
  problem: (status, code, reason?) => () => Response.json({ code, reason }, { status }),
  /** The server does what was asked, and the page never hears of it. */
  async lost(send) {
    await send();
    throw new TypeError('Failed to fetch');
  },
};

/**
 * Opens an address for a new visitor, or `as` a player who has so far used the API. The page has
 * Testing Library's queries, `user` for its events, and the shorthands below, which all wait.
 */
export async function open(url: string, { as, language = 'en' } = {}) {
  const cookies = new CookieJar();
  const intercepts = new Set();

  function network(request, send) {
    const line = `${request.method ?? 'GET'} ${request.url}`;
    page.requests.push({ line, body: request.body });
    const found = [...intercepts].find(({ pattern }) => pattern.test(line));
    if (found?.once) intercepts.delete(found);
    return found ? found.answer(send) : send();
  }

  async function load(address, storage) {
    const complain = (error) => page.complaints.push(String(error.detail?.stack ?? error));
    const window = await loadWindow(address, { language, storage, cookies, network, complain });
    const { document } = window;
    const user = userEvent.setup({ document, delay: null, pointerEventsCheck: 0 });
    Object.assign(page, within(document.body), { window, document, user });
  }

  /** An open dialog is all that can be reached. */
  const inReach = () => within(page.document.querySelector('dialog[open]') ?? page.document.body);

  /** A screen that has just come up takes no click. */
  async function usable(find) {
    const found = await page.until(() => {
      const element = find(inReach());
      if (element.closest(disabled)) throw new Error('It is disabled.');
      if (element.closest('dialog, [data-settling=true]')?.dataset.settling)
        throw new Error('The screen is still settling.');
      return element;
    });
    return found.isConnected ? found : usable(find);
  }

  const page = {
    /** Each as its method and address in one `line`, and its `body`. */
    requests: [],
    /** The console's errors and warnings. A test that provokes one takes it out. */
    complaints: [],
    url: () => page.window.location.href,
    text: () => shownText(page.document.body),
    session: () => JSON.parse(page.window.localStorage.getItem('reverse-hangman:session')),

    until: (assertion) =>
      waitFor(assertion, { container: page.document.documentElement, interval: 250 }),
    sees: (text) => page.until(() => expect(page.text()).toMatch(text)),
    seesHeading: (name) => page.findByRole('heading', { name }),
    seesTitle: (title) =>
      page.until(() => expect(page.document.title).toBe(`${title} · Reverse Hangman`)),
    seesIn: (role, name, text) =>
      page.until(() => expect(shownText(page.getByRole(role, { name }))).toMatch(text)),
    seesKey: (letter, mark = 'crossed out') =>
      page.findByRole('button', { name: `${letter.toUpperCase()}, ${mark}` }),

    press: async (name, role = 'button') =>
      page.user.click(await usable((reach) => reach.getByRole(role, { name }))),
    follow: async (name) =>
      page.user.click(await usable((reach) => reach.getAllByRole('link', { name })[0])),
    async fill(label, text) {
      await page.user.clear(await usable((reach) => reach.getByLabelText(label)));
      if (text) await page.user.paste(text);
    },
    async submitWord(word) {
      await page.fill('Secret word', word);
      await page.press('Lock it in');
    },
    guess: async (letters) =>
      page.user.type(await page.findByLabelText('Type with your own keyboard'), letters),

    /** Answers the requests whose line matches, until the function that it returns is called. */
    intercept(pattern: RegExp, answer, { once = false } = {}) {
      const intercept = { pattern, answer, once };
      intercepts.add(intercept);
      return () => intercepts.delete(intercept);
    },
    /** Loads a new document in this tab, with its storage and cookies. */
    goto(address) {
      const { localStorage, sessionStorage } = page.window;
      const storage = { localStorage: { ...localStorage }, sessionStorage: { ...sessionStorage } };
      page.close();
      return load(address, storage);
    },
    reload: () => page.goto(page.url()),
    close: () => page.window.close(),
  };

  await load(url, { localStorage: as ? storageOf(as) : {} });
  pages.push(page);
  if (page.complaints.length > 0) throw new Error('The website did not start.');
  return page;
}
