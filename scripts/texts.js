// Gathers the site's texts and each game's into one file a language, in shared/generated/texts.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './root.js';

/** @typedef {{ [key: string]: string | Texts }} Texts */

/**
 * @param {Texts} gathered
 * @param {Texts} texts
 * @param {string} file
 * @returns {Texts}
 */
function add(gathered, texts, file) {
  for (const [key, text] of Object.entries(texts)) {
    const known = gathered[key];
    if (known === undefined) gathered[key] = text;
    else if (typeof known === 'object' && typeof text === 'object') add(known, text, file);
    else throw new Error(`${file} has a text for "${key}", which another file has too.`);
  }
  return gathered;
}

const source = join(root, 'shared/src');
const output = join(root, 'shared/generated/texts');

/** @type {Map<string, Texts>} */
const languages = new Map();
for (const file of readdirSync(source, { recursive: true, encoding: 'utf8' }).sort()) {
  if (!/(^|[\\/])texts[\\/].+\.json$/.test(file)) continue;
  const texts = JSON.parse(readFileSync(join(source, file), 'utf8'));
  languages.set(basename(file), add(languages.get(basename(file)) ?? {}, texts, file));
}

rmSync(output, { recursive: true, force: true });
mkdirSync(output, { recursive: true });
for (const [name, texts] of languages) writeFileSync(join(output, name), JSON.stringify(texts));
