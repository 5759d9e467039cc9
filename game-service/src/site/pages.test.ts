import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import { render } from './page-file';
import { keepPages } from './pages';

const scratch = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(scratch, { recursive: true }));

async function siteWith(files) {
  const dataDir = mkdtempSync(join(scratch, 'data-'));
  const folder = join(dataDir, 'pages');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const log = [];
  const pages = keepPages(dataDir, { warn: (line) => log.push(line) });
  await pages.refresh();
  return { ...pages, folder, log };
}

const text = '# Über uns\n\nAda Müller\nKöln\n';
const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['plain', 'über-uns.md', text],
  ['with a BOM and CRLF', 'über-uns.md', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ["as Notepad's Unicode", 'über-uns.md', utf16],
  ['as its big-endian one', 'über-uns.md', Buffer.from(utf16).swap16()],
  ['in capitals', 'Über Uns.MD', text],
  ['on a Mac', 'Über uns.md'.normalize('NFD'), text],
  ['with a hard space', 'über-uns.md', text.replace(' ', '\u00a0')],
  ['with front matter', 'über_uns.markdown', `---\nlayout: page\n---\n${text}`],
])('a file that is saved %s gives the same page', async (_, name, content) => {
  const site = await siteWith({ [name]: content });
  expect(site.find('über-uns')).toEqual({
    title: 'Über uns',
    language: null,
    html: '<p>Ada Müller<br>\nKöln</p>\n',
  });
  expect(site.log).toEqual([]);
});

test.each([
  ['ansi.md', Buffer.from(text, 'latin1'), 'save it as plain text in UTF-8'],
  ['wide.md', Buffer.from('# Hello', 'utf16le'), 'save it as plain text in UTF-8'],
  ['privacy.md.txt', text, 'does not end in .md'],
  ['blank.md', ' \n', 'it is empty'],
  ['large.md', 'a'.repeat(limits.hostPageBytes + 1), 'larger than 256 KB'],
  ['+.md', text, 'letters or digits'],
  ['imprint.markdown', text, 'already the page "imprint"'],
])('%s is left out, and the log says why, once', async (name, content, cause) => {
  const site = await siteWith({ 'imprint.md': '# Imprint', [name]: content });
  await site.refresh();
  expect(site.links()).toHaveLength(1);
  expect(site.log).toEqual([expect.stringContaining(cause)]);
});

test('what editors leave behind is no page, and no complaint', async () => {
  const names = ['a.md~', '.a.md.swp', '#a.md#', '._a.md', 'a.md.bak', '~$a.md', '.DS_Store'];
  const site = await siteWith(Object.fromEntries(names.map((name) => [name, text])));
  expect([site.links(), site.log]).toEqual([[], []]);
});

test('pages past the limit are left out', async () => {
  const names = Array.from({ length: limits.hostPages + 2 }, (_, index) => `${index + 1}.md`);
  const site = await siteWith(Object.fromEntries(names.map((name) => [name, 'No heading'])));
  expect(site.links().map(({ title }) => `${title}.md`)).toEqual(names.slice(0, -2));
  expect(site.log).toEqual(Array(2).fill(expect.stringContaining('at most 8 pages')));
});

test("a reader gets their language's file, or else the plain one, or else any", async () => {
  const site = await siteWith({
    'privacy.md': '# Privacy',
    'privacy.de.md': '# *Daten*schutz',
    'terms.DE-at.md': '# Regeln',
  });
  expect(site.links()).toEqual([
    { name: 'privacy', title: 'Privacy', titles: { de: 'Datenschutz' } },
    { name: 'terms', title: 'Regeln', titles: { de: 'Regeln' } },
  ]);
  const found = [site.find('privacy', 'de-CH'), site.find('privacy', 'fr'), site.find('terms')];
  expect(found.map(({ title }) => title)).toEqual(['Datenschutz', 'Privacy', 'Regeln']);
});

test('a page follows its file', async () => {
  const site = await siteWith({ 'a.md': '# One', 'b.md': '# Gone' });
  writeFileSync(join(site.folder, 'a.md'), '# Second');
  rmSync(join(site.folder, 'b.md'));
  await site.refresh();
  expect(site.links().map(({ title }) => title)).toEqual(['Second']);
});

test.each([
  ['<script>alert(1)</script>', '&lt;script&gt;alert(1)&lt;/script&gt;'],
  ['[a](javascript:alert(1))', '[a](javascript:alert(1))'],
  ['[a](JAVA&#115;cript:x/y)', '[a](JAVAscript:x/y)'],
  ['[a](data:image/png;base64,AA)', '[a](data:image/png;base64,AA)'],
  ['![<b>](https://a.example/x.png)', '<a href="https://a.example/x.png">&lt;b&gt;</a>'],
  ['ada@example.org', '<a href="mailto:ada@example.org">ada@example.org</a>'],
  ['[a](<Über uns.de.md#team>)', '<a href="pages/%C3%BCber-uns#team">a</a>'],
  ['[a](#cookies)', '<a href="pages/privacy#cookies">a</a>'],
])('%s is shown as %s', (source, html) =>
  expect(render(source, 'privacy').html).toBe(`<p>${html}</p>\n`),
);

test('a page has one main heading, and no styles', () => {
  const { title, html } = render('# R&amp;D <b>\n# Your rights\n|a|\n|-:|\n|1|', 'privacy');
  expect(title).toBe('R&D <b>');
  expect(html).toMatch(/^<h2 id="your-rights">Your rights<\/h2>[^]*<td>1/);
});
