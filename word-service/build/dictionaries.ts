// Writes the bundled dictionaries into the folder that is named on the command line.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deriveEnglish } from './english';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to write the dictionaries into.');

for (const [name, content] of Object.entries(deriveEnglish())) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
