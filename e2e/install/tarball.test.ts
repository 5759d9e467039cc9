import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../testing/processes';
import { expectToPlay, npm, ways } from './testing/installed';

const folder = scratchFolder();
let packed, paths;
beforeAll(async () => {
  [packed] = JSON.parse(await npm('pack', '--json', '--pack-destination', folder));
  paths = packed.files.map(({ path }) => path);
}, 300_000);

const tarball = () => join(folder, packed.filename);

test('it holds the build and the manual, and no sources, tests or data', () => {
  expect(paths.filter((path) => !/^(dist\/|docs\/[\w-]+\.md$)/.test(path)).sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'NOTICE.md',
    'README.md',
    'package.json',
  ]);
  const unwanted = /\.(tsx?|map|sqlite|env|pem)$|\.test\.|testing\/|auth-secret|node_modules/;
  expect(paths.filter((path) => unwanted.test(path))).toEqual([]);
  expect(packed.size).toBeLessThan(40e6);
});

test.each([
  ['licences/word-lists.txt', ['@cspell/dict-he', 'GNU AFFERO', 'dictionary-de', 'Princeton']],
  ['licences/server.txt', ['\nexpress ', '\nmariadb ', 'GNU LESSER']],
  ['website/licences.txt', ['\nreact ', '\nzod ', 'SIL OPEN FONT LICENSE']],
])('%s credits %j', (file, credits) => {
  expect(paths).toContain(`dist/${file}`);
  const text = readFileSync(`dist/${file}`, 'utf8');
  expect(credits.filter((credit) => !text.includes(credit))).toEqual([]);
});

test.each(Object.keys(ways))(
  'installed %s, it plays',
  async (way) => expectToPlay(await ways[way](tarball())),
  300_000,
);
