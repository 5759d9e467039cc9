// Writes the bundled dictionaries into the folder that is named on the command line.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { indexFile, type Entry } from '../src/bundled/files';
import { sources } from './sources';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to write the dictionaries into.');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const waiting = [...sources];
const entries = new Map<string, Entry>();

async function employWriter(): Promise<void> {
  const writer = fork(new URL('writer.ts', import.meta.url), process.argv.slice(2));
  writer.once('exit', (code) => code === 0 || process.exit(1));
  for (let source = waiting.shift(); source; source = waiting.shift()) {
    writer.send(source);
    const [entry] = (await once(writer, 'message')) as [Entry];
    entries.set(entry.id, entry);
  }
  writer.disconnect();
}

await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, employWriter));
writeFileSync(join(folder, indexFile), JSON.stringify(sources.map(({ id }) => entries.get(id))));
