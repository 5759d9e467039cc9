import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const project = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(project, { recursive: true }));

for (const name of ['build.js', 'step.js', 'end-with-killed-child.js', 'root.js'])
  cpSync(new URL(name, import.meta.url), join(project, 'scripts', name));
mkdirSync(join(project, 'history-service/prisma'), { recursive: true });
writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
writeFileSync(join(project, 'package-lock.json'), '{}');

/** Runs the real build, with this program as its first step. Gives the lines after the first. */
function failedBuild(program, env = {}) {
  writeFileSync(join(project, 'history-service/prisma/generate.js'), program);
  const { status, stderr } = spawnSync(process.execPath, ['scripts/build.js'], {
    cwd: project,
    encoding: 'utf8',
    env,
  });
  expect(status).toBeGreaterThan(0);
  return stderr.trim().split('\n').slice(1);
}

const hoard = 'for (const all = []; all.length < 500; ) all.push(Array(1e5).fill(0.5));';
const die = "process.kill(process.pid, 'SIGKILL');";
const inChild = (program) => `
  import { spawn } from 'node:child_process';
  spawn(process.execPath, ['-e', ${JSON.stringify(program)}], { stdio: 'inherit' })
    .once('exit', () => process.exit(1));`;
const inAwaitedChild = (program) => `
  import { execFileSync } from 'node:child_process';
  execFileSync(process.execPath, ['-e', ${JSON.stringify(program)}]);`;
const inSmallWorker = `
  import { Worker } from 'node:worker_threads';
  new Worker('${hoard}', { eval: true, resourceLimits: { maxOldGenerationSizeMb: 16 } });`;
const smallHeap = { NODE_OPTIONS: '--max-old-space-size=24' };

test.each([
  ['fills its heap', 'ran out of memory', hoard, smallHeap],
  ['has a child that fills its heap', 'ran out of memory', inChild(hoard), smallHeap],
  ['has a worker at its limit', 'ran out of memory', inSmallWorker, {}],
  ['is killed', 'was killed', die, {}],
  ['has a child that is killed', 'was killed', inChild(die), {}],
  ['waits for a child that is killed', 'was killed', inAwaitedChild(die), {}],
])('when a step %s, one sentence says that the build %s', (_, what, program, env) => {
  expect(failedBuild(program, env)).toEqual([
    expect.stringMatching(`^The build ${what} while building the database clients.*: give it`),
  ]);
});

test('any other failure is shown as it is', () => {
  expect(failedBuild("console.error('No such model.'); process.exit(3);")).toEqual([
    'No such model.',
  ]);
});
