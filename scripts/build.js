// Builds whatever is stale into dist/. `--without website` leaves that step out.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './root.js';
import { runStep } from './step.js';

const services = ['word-service', 'game-service', 'history-service'];

/** Each step runs Node with `args`, when one of its inputs has changed or its output is gone. */
const steps = [
  {
    name: 'database clients',
    args: ['history-service/prisma/generate.js'],
    inputs: ['history-service/prisma'],
    output: 'history-service/generated',
  },
  {
    name: 'dictionaries',
    args: ['--import', 'tsx', 'word-service/build/dictionaries.ts', 'dist/dictionaries'],
    inputs: [
      'word-service/build',
      'word-service/src/bundled',
      'word-service/src/definitions.ts',
      'word-service/src/letter-case.ts',
      'word-service/src/sorted-table.ts',
      'shared/src/games/ghost/terms.ts',
      'shared/src/games/word-games.ts',
      'shared/src/letters',
      'shared/src/node/slurs.ts',
      'shared/src/unfit-sense.ts',
      'shared/src/contracts/lexicon.ts',
    ],
    output: 'dist/dictionaries',
  },
  {
    name: 'texts',
    args: ['scripts/texts.js'],
    inputs: ['shared/src', 'scripts/texts.js'],
    output: 'shared/generated/texts',
  },
  {
    name: 'server',
    args: ['scripts/bundle.js'],
    inputs: [
      ...['shared', ...services, 'cli'].map((workspace) => `${workspace}/src`),
      'history-service/prisma',
      'scripts/bundle.js',
      'scripts/licences.js',
    ],
    output: 'dist/cli.js',
  },
  {
    name: 'API document',
    args: ['--import', 'tsx', 'scripts/openapi.ts'],
    inputs: ['shared/src', 'scripts/openapi.ts'],
    output: 'dist/openapi.json',
  },
  {
    name: 'website',
    args: ['node_modules/vite/bin/vite.js', 'build', 'frontend', '--logLevel', 'warn'],
    inputs: ['frontend', 'shared/src', 'game-service/src', 'scripts/website'],
    output: 'dist/website/index.html',
  },
  {
    name: 'credits',
    args: ['scripts/credits.js'],
    inputs: ['scripts/credits.js', 'scripts/licences.js', 'scripts/website/compress.js'],
    output: 'dist/website/licences.txt',
  },
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourcesIn(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !/^(node_modules|testing)$|\.test\./.test(name))
    .sort()
    .flatMap((name) => sourcesIn(`${path}/${name}`));
}

/**
 * @param {string[]} inputs
 * @returns {string}
 */
function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...inputs].flatMap(sourcesIn)) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

const watchChildren = ['--import', new URL('end-with-killed-child.js', import.meta.url).href];
const { without } = parseArgs({ options: { without: { type: 'string' } } }).values;
const stamps = join(root, 'node_modules/.cache/build');
mkdirSync(stamps, { recursive: true });

for (const { name, args, inputs, output } of steps.filter((step) => step.name !== without)) {
  const stamp = join(stamps, name);
  const current = fingerprint(inputs);
  const isFresh = existsSync(stamp) && readFileSync(stamp, 'utf8') === current;
  if (isFresh && existsSync(join(root, output))) continue;

  console.error(`Building the ${name}…`);
  rmSync(stamp, { force: true });
  runStep(`building the ${name}`, process.execPath, [...watchChildren, ...args], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  writeFileSync(stamp, current);
}
