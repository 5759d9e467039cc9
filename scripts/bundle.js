// Bundles the command and the services into dist/, so that they start fast and install small.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { writeLicences } from './licences.js';
import { root } from './root.js';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const dist = join(root, 'dist');

for (const name of existsSync(dist) ? readdirSync(dist) : []) {
  if (/\.js(\.|$)|^(migrations|texts)$/.test(name)) rmSync(join(dist, name), { recursive: true });
}

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: {
    cli: 'cli/src/main.ts',
    serve: 'cli/src/serve/serve.ts',
    'list-worker': 'word-service/src/lists/worker.ts',
    'word-service': 'word-service/src/main.ts',
    'game-service': 'game-service/src/main.ts',
    'history-service': 'history-service/src/main.ts',
    'sqlite-worker': 'history-service/src/database/sqlite-worker.js',
    'thinking-worker': 'game-service/src/thinking/worker.ts',
    'spelling-worker': 'word-service/src/bundled/hunspell/worker.ts',
  },
  outdir: dist,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  legalComments: 'linked',
  metafile: true,
  // These load native code or files of their own, and are the package's only dependencies.
  external: Object.keys(manifest.dependencies),
  banner: {
    js: [
      '#!/usr/bin/env node',
      "import { createRequire as createBundleRequire } from 'node:module';",
      'const require = createBundleRequire(import.meta.url);',
    ].join('\n'),
  },
  logLevel: 'warning',
});

writeLicences(
  'dist/licences/server.txt',
  'The scripts in dist hold the libraries below.',
  Object.keys(metafile.inputs).flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  ),
);

chmodSync(join(dist, 'cli.js'), 0o755);
cpSync(join(root, 'history-service/prisma/migrations'), join(dist, 'migrations'), {
  recursive: true,
});

// The terminal speaks each language that has a file here.
cpSync(join(root, 'shared/generated/texts'), join(dist, 'texts'), { recursive: true });
