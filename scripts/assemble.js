// Copies what a server needs at run time, and no more, into the folder named on the command line.
import { execSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.js';

const [target] = process.argv.slice(2);
if (!target) throw new Error('Name the folder to assemble the server in.');

const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const selector = Object.keys(dependencies)
  .flatMap((name) => [`#${name}`, `#${name} *`])
  .join(', ');

/** @type {{ location: string }[]} */
const packages = JSON.parse(
  execSync(`npm query --global=false "${selector}"`, { cwd: root, encoding: 'utf8' }),
);

for (const path of [
  'package.json',
  'LICENSE',
  'NOTICE.md',
  'docs/dictionaries.md',
  'dist',
  'deploy/make-secrets.js',
  ...packages.map(({ location }) => location),
]) {
  cpSync(join(root, path), join(target, path), { recursive: true });
}
