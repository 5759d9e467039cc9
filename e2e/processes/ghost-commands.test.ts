import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runEntry, scratchFolder } from '../testing/processes';

describe('ghost solve', () => {
  async function solve(content, ...args) {
    const file = join(scratchFolder(), 'WORD.LST');
    if (content !== null) writeFileSync(file, content);
    const command = runEntry(['dist/cli.js', 'ghost', 'solve', '--words', file, ...args]);
    return [await command.closed, command.stdout, command.stderr];
  }

  test.each([
    ['a plain list', 'CAT\r\nCATS\r\nCATCH\r\nDOGS\r\n', ''],
    [
      'a spreadsheet',
      Buffer.from('\ufeffword;count\ncat;9\ncats;2\ncatch;3\ndogs;1', 'utf16le'),
      expect.stringMatching(/Skipped 1 \(heading\)/),
    ],
  ])(
    'gives the winning letters on %s, and nothing where none wins',
    async (_name, content, note) => {
      expect(await solve(content, '', 'Cat', 'd', 'xyz')).toEqual([
        0,
        '\td\nCat\tc\nd\t\nxyz\t\n',
        note,
      ]);
    },
  );

  test.each([
    [null, ['a'], /cannot be read \(ENOENT\)/],
    ['', ['a'], /empty/],
    ['cats', ['c4'], /"c4" is not made of letters/],
    ['cats', ['--min-length', '2', 'c'], /3, 4/],
  ])('with the list %j and %j, it says what is wrong', async (content, args, message) => {
    expect(await solve(content, ...args)).toEqual([1, '', expect.stringMatching(message)]);
  });

  test('knows the bundled lists, and takes words of three letters if asked', async () => {
    const command = runEntry([
      'dist/cli.js',
      'ghost',
      'solve',
      '--min-length',
      '3',
      'cat',
      'rhyth',
    ]);
    expect([await command.closed, command.stdout]).toEqual([0, 'cat\t\nrhyth\t\n']);
  });
});
