import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

/** `file` is relative to the package's entry. */
export const readPackageBytes = (name: string, file: string): Buffer =>
  readFileSync(join(dirname(require.resolve(name)), file));

export const readPackageFile = (name: string, file: string): string =>
  readPackageBytes(name, file).toString();

export const readPackageList = (name: string, file: string): string[] =>
  JSON.parse(readPackageFile(name, file)) as string[];
