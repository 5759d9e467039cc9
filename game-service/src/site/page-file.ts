// One of the host's files, from its name and its bytes to a page.
import { limits } from '@reverse-hangman/shared/limits';
import MarkdownIt, { type Token } from 'markdown-it';

/** Its message tells the host what to do. */
export class UnfitPage extends Error {}

export interface Rendered {
  /** Empty if it has no heading. */
  title: string;
  html: string;
}

const slugOf = (text: string): string =>
  (
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');

const languageNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** `Über uns.de.md` is the page `über-uns`, in German. A region, as in `de-AT`, is left off. */
export function nameOf(file: string): { name: string; stem: string; language: string | null } {
  const whole = file.replace(/\.\w+$/, '');
  const [, before, code] = /^(.+)\.([a-z]{2})(?:[-_][a-z]{2})?$/i.exec(whole) ?? [];
  const language = code && languageNames.of(code) ? code.toLowerCase() : null;
  const stem = language && before ? before : whole;
  return { name: slugOf(stem), stem, language };
}

export function textOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Refused below.
  }
  throw new UnfitPage('it has another encoding, or is not text; save it as plain text in UTF-8');
}

// An imprint's address is written line by line, so a line's end is kept.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true });
markdown.validateLink = (url) => /^(https?:|mailto:|tel:|[^:]*([/?#]|$))/i.test(url);

const frontMatter = /^---\r?\n[\w-]+:[^]*?\n---\r?\n/;

/** On a Mac, the Option key of a `#` is often still down for the space. */
const hardSpace = /(?<=^#{1,6})\u00a0/gm;

const plainText = ({ children }: Token): string =>
  (children ?? [])
    .map(({ type, content }) => (type.endsWith('break') ? ' ' : content))
    .join('')
    .trim();

/** The website's links are relative to its root, and a file's to its own folder. */
function addressOf(href: string, page: string): string {
  const [, file, place = ''] = /^(?:\.\/)?([^/:#?]+\.(?:md|markdown))?(#.*)?$/i.exec(href) ?? [];
  if (!file && !place) return href;
  const name = file ? nameOf(markdown.normalizeLinkText(file)).name : page;
  return `pages/${encodeURIComponent(name)}${place}`;
}

// The website loads no picture from elsewhere, since that would tell of its visitors.
markdown.renderer.rules.image = (tokens, index) => {
  const { escapeHtml } = markdown.utils;
  const address = String(tokens[index]?.attrGet('src'));
  const label = tokens[index]?.content.trim() ?? '';
  return `<a href="${escapeHtml(address)}">${escapeHtml(label === '' ? address : label)}</a>`;
};

/** The first heading is the title, which the website shows itself. Every other ranks below it. */
export function render(text: string, page: string): Rendered {
  const tokens = markdown.parse(text.replace(frontMatter, '').replace(hardSpace, ' '), {});
  if (tokens.length === 0) throw new UnfitPage('it is empty');
  const first = tokens.findIndex(({ type }) => type === 'heading_open');
  const [, heading] = first < 0 ? [] : tokens.splice(first, 3);

  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    // A column's alignment is a style, which the content security policy refuses.
    token.attrs &&= token.attrs.filter(([name]) => name !== 'style');
    if (token.tag === 'h1') token.tag = 'h2';
    if (token.type === 'heading_open' && next) token.attrSet('id', slugOf(plainText(next)));
    for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? [])
      link.attrSet('href', addressOf(String(link.attrGet('href')), page));
  }

  const letters = Array.from(heading ? plainText(heading) : '');
  const isLong = letters.length > limits.titleLength;
  return {
    title: (isLong ? [...letters.slice(0, limits.titleLength - 1), '…'] : letters).join(''),
    html: markdown.renderer.render(tokens, markdown.options, {}),
  };
}
