// Writes the licences of other people's work into dist/, so that they go wherever it goes.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './root.js';

/** A package that is a bundle, as Swagger UI is, keeps the notices of its parts beside that. */
const licenceFile = /^(licen[cs]e|copying|copyright|notice)|-bundle\.js\.licen[cs]e/i;

/**
 * @param {string} folder
 * @returns {{ name: string, version: string, license?: string, author?: string | { name: string },
 *   dependencies?: Record<string, string>, devDependencies?: Record<string, string> }}
 */
export const manifestOf = (folder) =>
  JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

/**
 * @param {string} folder
 * @returns {string}
 */
function entryFor(folder) {
  const { name, version, license, author } = manifestOf(folder);
  const credit = typeof author === 'object' ? author.name : author;
  const texts = readdirSync(join(root, folder), { withFileTypes: true })
    .filter((file) => file.isFile() && licenceFile.test(file.name))
    .map((file) => readFileSync(join(root, folder, file.name), 'utf8').trim());
  const heading = [
    '='.repeat(80),
    `${name} ${version}`,
    credit && `By: ${credit}`,
    `Licence: ${license ?? 'as below'}`,
    `Source: npm pack ${name}@${version}`,
  ];
  return [heading.filter(Boolean).join('\n'), ...new Set(texts)].join('\n\n');
}

/**
 * @param {string} file
 * @param {string} introduction
 * @param {string[]} folders The packages' folders, from the root.
 * @returns {void}
 */
export function writeLicences(file, introduction, folders) {
  const entries = [...new Set([...new Set(folders)].map(entryFor))].sort();
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), `${[introduction, ...entries].join('\n\n')}\n`);
}
