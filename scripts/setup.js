// Brings a checkout up to date before it runs. It may use nothing but what comes with Node.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.js';
import { runStep } from './step.js';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean } | undefined>}
 */
function packagesIn(file) {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      !path.includes('node_modules/') ||
      wanted?.optional ||
      (installed[path] && installed[path].version === wanted?.version),
  );
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Reverse Hangman needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

if (!isInstalled()) {
  console.error('Installing packages. This happens once, and takes about a minute.');
  // npm passes a user's `allow-scripts` on in the environment, and then refuses to take it from there.
  delete process.env.npm_config_allow_scripts;
  runStep(
    'installing packages',
    'npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
    [],
    { shell: true },
  );
}

await import('./build.js');
