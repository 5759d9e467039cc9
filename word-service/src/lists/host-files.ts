import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { mayBeReplaced } from '@reverse-hangman/shared/word-lists';
import type { DictionarySource } from '../dictionary';
import { isIgnored, nameFiles, type Naming } from './host-names';

export interface HostFile extends Naming {
  file: string;
  size: number;
  /** Changes when the file does. */
  stamp: string;
}

export async function findFiles(folder: string, bundled: DictionarySource): Promise<HostFile[]> {
  const reserved = (await bundled.list()).map(({ id }) => id).filter((id) => !mayBeReplaced(id));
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
