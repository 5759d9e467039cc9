// npm runs this before it packs the project, and when it installs it from a git URL.
import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './root.js';

/**
 * For a global install, npm replaces the package's folder, dependencies and all, with a link to its
 * temporary clone, and later deletes the clone. This puts a whole folder back.
 * @returns {void}
 */
function unlinkClone() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !name || !basename(root).startsWith('git-clone')) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  execFileSync(process.execPath, [join(root, 'scripts/assemble.js'), place]);
}

await import('./setup.js');
unlinkClone();
