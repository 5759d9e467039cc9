import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Environment } from '@reverse-hangman/shared/node/settings';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { storedSecret } from '../serve/secret';
import type { Site } from './site';

const secretFile = 'auth-secret';

export function secretOf({ AUTH_SECRET, DATA_DIR }: Site): string {
  if (AUTH_SECRET) return AUTH_SECRET;
  if (existsSync(join(DATA_DIR, secretFile))) return storedSecret(DATA_DIR);
  throw new StartupError(
    `${DATA_DIR} holds no signing secret; set DATA_DIR or AUTH_SECRET as the server has it.`,
  );
}

/** In place, so that it keeps its owner and its mode, and may be mounted into a container. */
function overwrite(file: string, secret: string): boolean {
  try {
    writeFileSync(file, secret, { flush: true });
    return true;
  } catch {
    return false;
  }
}

/** Puts the secret where a server will look for it. Gives what the host should know, if anything. */
export function keepSecret(secret: string, site: Site, environment: Environment): string | null {
  if (site.AUTH_SECRET === secret) return null;
  const given = environment.AUTH_SECRET ? undefined : environment.AUTH_SECRET_FILE;
  if (given && overwrite(given, secret)) return `${given} now holds the backup's signing secret.`;

  const file = dataFile(site.DATA_DIR, secretFile);
  writeFileSync(`${file}.new`, secret, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
  if (!site.AUTH_SECRET) return null;
  const step = given
    ? `copy ${file} over ${given}, which cannot be written from here`
    : `set AUTH_SECRET to the text in ${file}`;
  return `The backup has another signing secret. Before you start the server, ${step}. Otherwise everybody is signed out, and guests lose their games.`;
}
