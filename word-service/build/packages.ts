import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

export const readPackageFile = (name: string, file: string): string =>
  readFileSync(join(dirname(require.resolve(name)), file), 'utf8');

export const readPackageList = (name: string, file: string): string[] =>
  JSON.parse(readPackageFile(name, file)) as string[];
