import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, runEntry, scratchFolder } from '../testing/processes';

async function ended(program) {
  const code = await program.closed;
  return { code, stdout: program.stdout, stderr: program.stderr };
}

const hashi = (...args) => ended(runEntry(['dist/cli.js', 'hashi', ...args]));

/** In the line, `hashi` stands for the command. */
const shell = (line) =>
  ended(
    run('bash', [
      '--norc',
      '-c',
      `set -o pipefail; hashi() { "$0" dist/cli.js hashi "$@"; }; ${line}`,
      process.execPath,
    ]),
  );

function fileOf(content) {
  const file = join(scratchFolder(), 'board.has');
  writeFileSync(file, content);
  return file;
}

describe('hashi generate', () => {
  test('prints different IDs, and the same ones for the same seed', async () => {
    const args = [
      'generate',
      '--size',
      '5',
      '--difficulty',
      'hard',
      '--count',
      '100',
      '--seed',
      '1',
    ];
    const [first, second] = await Promise.all([hashi(...args), hashi(...args)]);
    expect(first).toEqual({ code: 0, stdout: second.stdout, stderr: '' });
    expect(first.stdout).toMatch(/^(5x5m2:[1-8a-z]+\n){100}$/);
    expect(new Set(first.stdout.trim().split('\n')).size).toBe(100);
  });

  test('ends quietly when its reader has enough, and its boards are as asked', async () => {
    const line =
      'hashi generate --size 30x20 --difficulty hard --count 100000 | head -1 | hashi solve -';
    expect(await shell(line)).toEqual({
      code: 0,
      stdout: expect.stringContaining(
        'This 30×20 board has exactly one solution. Its level is hard.',
      ),
      stderr: '',
    });
  });

  test.each([
    ['--size', '1000x1000', 'from 5 to 30'],
    ['--count', '1.5', 'from 1 to 100000'],
  ])('refuses %s %s', async (option, value, cause) => {
    const stderr = expect.stringContaining(cause);
    expect(await hashi('generate', option, value)).toEqual({ code: 1, stdout: '', stderr });
  });
});

describe('hashi solve', () => {
  test('draws the solution', async () => {
    expect((await hashi('solve', 'puzz.link/p?hashi/3/2/2g3h1')).stdout).toBe(
      [
        '2 ═════ 3',
        '        │',
        '·   ·   1',
        '',
        'This 3×2 board has exactly one solution. Its level is easy.\n',
      ].join('\n'),
    );
  });

  test('reads a file, also in UTF-16', async () => {
    const file = fileOf(Buffer.from('\uFEFF4 1 2\r\n2 0 0 2\r\n', 'utf16le'));
    expect(JSON.parse((await hashi('solve', file, '--json')).stdout)).toEqual({
      solutions: 1,
      bridges: [{ from: [0, 0], to: [3, 0], count: 2 }],
    });
  });

  test.each([
    ['3x1m2:1a2', 0, 0],
    ['3.3/.../3.3', 2, 4],
  ])('%s has %i solutions', async (board, count, pairs) => {
    const { code, stdout } = await hashi('solve', '--json', board);
    const { solutions, bridges } = JSON.parse(stdout);
    expect([code, solutions, bridges.length]).toEqual([0, count, pairs]);
  });

  test('claims no count when time runs out', async () => {
    expect(
      await hashi('solve', `50x50m2:${'2'.repeat(2500)}`, '--json', '--seconds', '0.001'),
    ).toEqual({
      code: 0,
      stdout: '{"solutions":null,"bridges":[]}\n',
      stderr: expect.stringContaining('ran out of time'),
    });
  });

  test.each([
    ['a cut-off ID', () => '7x7m2:2b2', 'stops after 4'],
    ['a missing file', () => 'missing\u001b.has', 'There is no file missing?.has.'],
    ['a folder', scratchFolder, 'is a folder'],
    ['a binary file', () => fileOf(Buffer.from([137, 80, 0, 0])), 'is not text'],
    ['a huge file', () => fileOf(`1000 1000 2\n${'0 '.repeat(1_000_000)}`), '1000×1000'],
  ])('refuses %s', async (_, source, cause) => {
    const stderr = expect.stringContaining(cause);
    expect(await hashi('solve', source())).toEqual({ code: 1, stdout: '', stderr });
  });
});
