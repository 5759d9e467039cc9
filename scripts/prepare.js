// npm runs this before it packs the project, and when it installs it from a git URL.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './root.js';

/**
 * For a global install, npm links the package's place to its temporary clone, unpacks through that
 * link and then deletes the clone (npm/cli#8440). With a folder in that place, the install lasts.
 * @returns {void}
 */
function unlinkClone() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !name || !basename(root).startsWith('git-clone')) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}

await import('./setup.js');
unlinkClone();
