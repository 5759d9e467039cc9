// Writes the bundled dictionaries into the folder that is named on the command line.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deriveEnglish } from './english';
import { entryOf } from './entry';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to write the dictionaries into.');

const files = deriveEnglish();
const names = { id: 'en', name: 'English', language: 'en' } as const;
files['index.json'] = JSON.stringify([entryOf(names, String(files['en/lexicon.tsv']))]);

for (const [name, content] of Object.entries(files)) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
