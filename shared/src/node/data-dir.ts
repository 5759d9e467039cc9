import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, StartupError } from './startup-error';

/** The path of a file in the data folder, which is created if need be. */
export function dataFile(dataDir: string, name: string): string {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    throw new StartupError(
      `DATA_DIR names ${dataDir}, which is not a folder that can be written to (${String(errorCode(error))}).`,
    );
  }
  return join(dataDir, name);
}
