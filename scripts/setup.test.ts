import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const project = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(project, { recursive: true }));

test("the set-up installs for a user whose npm has an 'allow-scripts' setting", () => {
  for (const name of ['setup.js', 'step.js', 'root.js'])
    cpSync(new URL(name, import.meta.url), join(project, 'scripts', name));
  mkdirSync(join(project, 'part'));
  const manifest = { type: 'module', dependencies: { part: 'file:part' } };
  const files = {
    'package.json': JSON.stringify(manifest),
    'package-lock.json': JSON.stringify({
      lockfileVersion: 3,
      packages: {
        '': manifest,
        'node_modules/part': { resolved: 'part', link: true },
        part: { version: '1.0.0' },
      },
    }),
    'part/package.json': JSON.stringify({ name: 'part', version: '1.0.0' }),
    'part/index.js': "console.log('built with its part')",
    'scripts/build.js': "import 'part';",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);

  const { stdout, stderr } = spawnSync(process.execPath, ['scripts/setup.js'], {
    cwd: project,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, HOME: project, npm_config_allow_scripts: 'esbuild' },
  });

  expect(stdout + stderr).toContain('built with its part');
});
