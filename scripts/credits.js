// Credits the website's libraries and fonts, and the sources of the word lists.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { manifestOf, writeLicences } from './licences.js';
import { root } from './root.js';
import { compressFile } from './website/compress.js';

/**
 * The folder in which Node finds a package.
 * @param {string} name
 * @param {string} from
 * @returns {string}
 */
function locate(name, from) {
  const folder = join(from, 'node_modules', name);
  return from === '.' || existsSync(join(root, folder)) ? folder : locate(name, dirname(from));
}

const website = new Set([
  ...Object.keys(manifestOf('frontend').dependencies ?? {})
    .filter((name) => !name.startsWith('@reverse-hangman/'))
    .map((name) => locate(name, 'frontend')),
  // The libraries of the part of shared that runs in a browser.
  ...['zod', '@noble/hashes'].map((name) => locate(name, 'shared')),
]);
for (const folder of website) {
  for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
    website.add(locate(name, folder));
  }
}

writeLicences(
  'dist/website/licences.txt',
  'This website is made with the libraries and fonts below.',
  [...website],
);

writeLicences(
  'dist/licences/word-lists.txt',
  [
    'The tables in dist/dictionaries are derived from the packages below: filtered, folded and',
    'sorted by the scripts in word-service/build of the Reverse Hangman repository. Each table',
    'stays under the licences of its sources, which docs/dictionaries.md names for each language.',
    'Where a package only names a licence, its text is at https://spdx.org/licenses/.',
  ].join('\n'),
  [
    ...Object.keys(manifestOf('word-service').devDependencies ?? {}),
    ...Object.keys(manifestOf('.').dependencies ?? {}).filter((name) =>
      /^(dictionary|hunspell)-/.test(name),
    ),
  ].map((name) => locate(name, 'word-service')),
);

// Players see those words, so the website's credits name their sources too.
const credits = join(root, 'dist/website/licences.txt');
appendFileSync(credits, `\n\n${readFileSync(join(root, 'dist/licences/word-lists.txt'), 'utf8')}`);
await compressFile(credits, 9);
