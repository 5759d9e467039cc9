import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { DictionarySource } from '../dictionary';
import { isIgnored, nameFiles, type Naming } from './host-names';

export interface HostFile extends Naming {
  file: string;
  size: number;
  /** Changes when the file does. */
  stamp: string;
}

export async function findFiles(folder: string, bundled: DictionarySource): Promise<HostFile[]> {
  // The bundled Maltese is so small that a host's `mt.txt` takes its place.
  const reserved = (await bundled.list()).map(({ id }) => id).filter((id) => id !== 'mt');
  const names = (existsSync(folder) ? await readdir(folder) : []).filter(
    (file) => !isIgnored(file),
  );
  const found: HostFile[] = [];
  for (const [file, naming] of nameFiles(names, reserved)) {
    const stats = await stat(join(folder, file)).catch(() => null);
    if (!stats?.isFile()) continue;
    found.push({
      ...naming,
      file,
      size: stats.size,
      stamp: `${file} ${stats.size} ${stats.ctimeMs}`,
    });
  }
  return found;
}
