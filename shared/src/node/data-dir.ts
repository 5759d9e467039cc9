import { accessSync, constants, mkdirSync } from 'node:fs';
import { access, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { ProblemError } from '../problems';
import type { Checks } from './readiness';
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

const leastFreeBytes = 2 ** 20;

export const dataDirChecks = (dataDir: string): Checks => ({
  async dataFolder() {
    await access(dataDir, constants.W_OK).catch((error: unknown) => {
      const cause = `DATA_DIR cannot be written to (${String(errorCode(error))}).`;
      throw new ProblemError('service-unavailable', cause);
    });
    // Some file systems cannot tell their size.
    const disk = await statfs(dataDir).catch(() => null);
    if (disk && disk.blocks > 0 && disk.bavail * disk.bsize < leastFreeBytes)
      throw new ProblemError('service-unavailable', 'The disk of DATA_DIR is full.');
  },
});
