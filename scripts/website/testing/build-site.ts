import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../../root.js';

/**
 * Builds a site of these files with one plugin of the folder above, and gives the text of each
 * script and JSON file that comes out. Vite's native part cannot run inside Jest.
 */
export function buildSite(files, module, call) {
  const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-site-'));
  const frame = {
    'index.html': '<script type="module" src="/src/main.tsx"></script>',
    'vite.config.mjs': `import * as it from ${JSON.stringify(join(root, 'scripts/website', module))};
      export default { plugins: [it.${call}] };`,
  };
  for (const [path, text] of Object.entries({ ...frame, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  try {
    const vite = join(root, 'node_modules/vite/bin/vite.js');
    const args = [vite, 'build', folder, '--configLoader', 'native'];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    const built = readdirSync(join(folder, 'dist'), { recursive: true });
    return Object.fromEntries(
      built
        .filter((name) => /\.js(on)?$/.test(name))
        .map((name) => [name, readFileSync(join(folder, 'dist', name), 'utf8')]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
