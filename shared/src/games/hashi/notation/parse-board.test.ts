import { boardFaults } from '../terms';
import { limits } from '../../../limits';
import { orThrow } from '../../../result';
import { boardOf } from '../board';
import { makeBoardId } from './board-id';
import { parseBoard } from './parse-board';

const id = '5x5m2:4a2c3b23e3a1a3a4a3';
const cells = id.slice(6);
const link = 'hashi/5/5/4g2i3h23k3g1g3g4g3';
const rows = ['4.2..', '.3..2', '3....', '.3.1.', '3.4.3'];
const spaced = rows.map((row) => [...row.replaceAll('.', '0')].join(' '));
const tatham = 'https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js';

const idOf = (text) => makeBoardId(orThrow(parseBoard(text)));

function dice(seed) {
  let state = seed;
  return (sides) => (state = (state * 48271) % 2147483647) % sides;
}

test('cells run row by row', () => {
  expect(orThrow(parseBoard('3x2m2:1a2b1'))).toEqual({
    width: 3,
    height: 2,
    islands: [
      { x: 0, y: 0, n: 1 },
      { x: 2, y: 0, n: 2 },
      { x: 2, y: 1, n: 1 },
    ],
  });
});

test.each([
  ['an ID', id],
  ['long parameters', `5x5i30e10m2d2:${cells}`],
  ['no m', `5x5:${cells}`],
  ['one side', `5:${cells}`],
  ['space around it', `\uFEFF  ${id}\r\n`],
  ['a broken line', `${id.slice(0, 12)}\n${id.slice(12)}`],
  ["Tatham's address", `${tatham}/bridges.html#${id}`],
  ['an escaped colon', `${tatham}/bridges.html#5x5m2%3a${cells}`],
  ['a link of ours', `http://localhost:3000/hashi/board/5x5m2%3A${cells}`],
  ['a print link of ours', `127.0.0.1:3000/hashi/print?board=${id}`],
  ['puzz.link', `https://puzz.link/p?${link}`],
  ['no scheme', `puzz.link/p?${link}/`],
  ['no host', link],
  ['pzv.jp', `http://pzv.jp/p.html?${link.replace('hashi', 'hashikake')}`],
  ['bridges', `puzz.link/p?${link.replace('hashi', 'bridges')}&from=mail`],
  ['a link for a player', `https://puzz.link/p?type=player&${link}`],
  ['a link without its site', `p?type=player&${link}`],
  ['a link marked as a variant', `https://puzz.link/p?${link.replace('/', '/v:/')}`],
  ['a .has file', ` 5 5 10\r\n${spaced.map((row) => ` ${row} \r\n`).join('')}`],
  ['slashes', rows.join('/')],
  ['slashes and spaces', ` ${spaced.join(' / ')}\n`],
  ['lines', rows.join('\n')],
  ['zeros', rows.join('\r').replaceAll('.', '0')],
  ['blank lines', `\uFEFF\r\n\r\n${spaced.join('\r\n')}\r\n \r\n`],
  ['tabs', spaced.join('\n').replaceAll(' ', '\t')],
  ['a spreadsheet', spaced.join('\n').replaceAll(' ', '\t').replaceAll('0', '')],
  ['dashes', rows.join('\n').replaceAll('.', '-')],
  ['underscores', spaced.join('\n').replaceAll('0', '_')],
  ['commas', spaced.join('\r\n').replaceAll(' ', ',').replaceAll('0', '')],
  ['semicolons', spaced.join('\n').replaceAll(' ', ';').replaceAll('0', '')],
  ['commas and zeros', spaced.join('\n').replaceAll(' ', ', ')],
  [
    'quoted cells',
    spaced.join('\n').replaceAll(' ', ',').replace(/\d/g, '"$&"').replaceAll('0', ''),
  ],
  ['a .has file as CSV', `5,5,10,,\n${spaced.join('\n').replaceAll(' ', ',')}`],
  [
    "a data frame's CSV",
    rows.map((row) => [...row].map((cell) => (cell === '.' ? '' : `${cell}.0`))).join('\n'),
  ],
  ['a title', `Puzzle 3, easy\n# 5 by 5\n\n${rows.join('\n')}`],
  ["Excel's line for the separator", `sep=;\n${spaced.join('\n').replaceAll(' ', ';')}`],
  ['a code fence', `\`\`\`text\r\n${rows.join('\r\n')}\r\n\`\`\``],
  ['digits of full width', rows.join('\n').replaceAll('4', '４')],
])('reads %s', (_, text) => {
  expect(idOf(text)).toBe(id);
});

test.each([
  ['a link that stops early', 'puzz.link/p?hashi/4/3/1g1', '4x3m2:1a1i'],
  ['one row', '1.1', '3x1m2:1a1'],
  ['touching islands', '22\n22', '2x2m2:2222'],
  ['a CSV file that begins with water', ',,\n,1,1', '3x2m2:d11'],
  ['a dash in the corner', '-1-1', '4x1m2:a1a1'],
  ['three columns', '1 3 1\n0 1 0', '3x2m2:131a1a'],
  ['a .has file of three columns', '3 1 2\n1 0 1', '3x1m2:1a1'],
])('reads %s', (_, text, expected) => {
  expect(idOf(text)).toBe(expected);
});

test.each([
  ['', 'no-board', 'not a board'],
  ['hello', 'no-board', 'not a board'],
  ['https://example.org/', 'no-board', 'not a board'],
  ['5x5q2:a', 'no-board', '"5x5q2:a"'],
  ['7x7m2#abc', 'seed', 'random seed'],
  [`${tatham}/bridges.html#7x7i30e10m2d0%23123`, 'seed', 'random seed'],
  [`5x5m3:${cells}`, 'other-rules', '"m3"'],
  [`5x5m2L:${cells}`, 'other-rules', 'loops'],
  [`${tatham}/loopy.html#5x5t0:a`, 'other-puzzle', '"loopy"'],
  ['puzz.link/p?nurikabe/5/5/g2', 'other-puzzle', '"nurikabe"'],
  ['51x5m2:a', 'board-too-large', '51×5'],
  ['puzz.link/p?hashi/1000/1000/11', 'board-too-large', '1000×1000'],
  ['1000 1000 2', 'board-too-large', '1000×1000'],
  ['5x5m2', 'cut-off', 'stops after 0'],
  [id.slice(0, -1), 'cut-off', 'stops after 24'],
  ['puzz.link/p?hashi/5', 'cut-off', 'width/height'],
  ['\n1.1\n..\n1.1', 'cut-off', 'Line 3 is 2 wide'],
  ['4 2 2\n1 0 0 1', 'cut-off', 'rows as 2, and there are 1'],
  [`${id}a`, 'too-many-cells', '25 cells'],
  [`${id}\n${id}`, 'too-many-cells', 'one board at a time'],
  ['puzz.link/p?hashi/2/2/11i', 'too-many-cells', '4 cells'],
  ['1.1/....', 'too-many-cells', 'Row 2 is 4 wide'],
  ['3x2m2:1c9a', 'bad-cell', 'Row 2, column 2 is "9"'],
  ['3x1m2:101', 'bad-cell', '"0"'],
  ['3x1m2:1\u001b1', 'bad-cell', '"U+001B"'],
  ['puzz.link/p?hashi/3/1/1g.', 'bad-cell', 'every island has a number'],
  ['puzz.link/p?hashi/3/1/1ga', 'bad-cell', 'column 3 is "a"'],
  ['1 0 1\n0 12 0', 'bad-cell', 'Line 2, cell 2 is "12"'],
  ['NaN,,2\n1,,1', 'bad-cell', 'Line 1, cell 1 is "NaN"'],
  ['one . 2\n1 . 1', 'bad-cell', 'Line 1, cell 1 is "one"'],
  ['4 1 3\n1 0 0 1', 'island-count', 'as 3, and there are 2'],
  ['3 1 3\n1 0 1', 'island-count', 'as 3, and there are 2'],
  ['3x1m2:a1a', 'too-few-islands', 'two islands'],
  ['0x0m2:', 'too-few-islands', 'no cells'],
])('refuses %j: %s', (text, reason, detail) => {
  expect(parseBoard(text).refusal).toMatchObject({
    code: 'invalid-board',
    reason,
    detail: expect.stringContaining(detail),
  });
});

test.each([
  ['3x2m2:1c9a', { about: 'rowCell', number: 2, column: 2, text: '9' }],
  ['puzz.link/p?hashi/3/1/1g.', { about: 'rowCell', number: 1, column: 3, text: '.' }],
  ['\n1.1\n.\u202e.', { about: 'lineCell', number: 3, column: 2, text: 'U+202E' }],
  ['1.1/....', { about: 'rowWidth', number: 2, found: 4, wanted: 3 }],
  ['\n1.1\n..', { about: 'lineWidth', number: 3, found: 2, wanted: 3 }],
  ['4 2 2\n1 0 0 1', { about: 'rows', found: 1, wanted: 2 }],
  ['4 1 3\n1 0 0 1', { about: 'islands', found: 2, wanted: 3 }],
  [id.slice(0, -1), { about: 'cells', found: 24, wanted: 25 }],
  [`${id}a`, { about: 'surplus', wanted: 25 }],
])('finds in %j: %j', (text, finding) => {
  expect(parseBoard(text).refusal.finding).toEqual(finding);
});

test.each([
  ['an ID', `1000x1000m2:${'1a'.repeat(500_000)}`, '1000×1000'],
  ['a grid', `${'1.'.repeat(500)}\n`.repeat(1000), 'Line 1 has 1000 cells'],
  ['a column', '1\n'.repeat(10_000), 'over 50 rows'],
  ['anything else', id.padEnd(limits.boardLength + 1), `over ${limits.boardLength} characters`],
])('says what is too large about %s', (_, text, detail) => {
  expect(parseBoard(text).refusal).toMatchObject({
    reason: 'board-too-large',
    detail: expect.stringContaining(detail),
  });
});

test('no part of an ID passes for a board', () => {
  const whole = '12x12i30e10m2d1:1zzzzzl1';
  expect(parseBoard(whole).ok).toBe(true);
  for (let end = 0; end < whole.length; end++)
    expect(parseBoard(whole.slice(0, end)).ok).toBe(false);
});

test('any board reads back from each notation', () => {
  const roll = dice(1);
  for (let round = 0; round < 30; round++) {
    const [width, height, sparseness] = [4 + roll(47), 2 + roll(49), 1 + roll(60)];
    const numbers = Array.from({ length: width * height }, (_, cell) =>
      cell < 2 || roll(sparseness) === 0 ? 1 + roll(8) : 0,
    );
    const board = boardOf(width, height, numbers);
    const lines = Array.from({ length: height }, (_, y) =>
      numbers.slice(y * width, (y + 1) * width),
    );
    const body = numbers.join('').replace(/0{1,20}/g, (run) => (15 + run.length).toString(36));
    for (const text of [
      makeBoardId(board),
      `puzz.link/p?hashi/${width}/${height}/${body}`,
      [[width, height, board.islands.length], ...lines].map((line) => line.join('  ')).join('\n'),
      lines.map((line) => line.join('')).join('/'),
    ])
      expect(parseBoard(text)).toEqual({ ok: true, value: board });
  }
});

test('a mangled text gives a sound board or a printable refusal', () => {
  const roll = dice(2);
  const samples = [id, `puzz.link/p?${link}`, `5 5 10\n${spaced.join('\n')}`, rows.join('/')];
  const signs = [...'0189azxmL.:#/?%- \t\n\0\u001b\u202e😀', '\ud800', '%3A', '9'.repeat(400)];
  for (let round = 0; round < 1500; round++) {
    const text = [...samples[roll(samples.length)]];
    for (let edits = 1 + roll(3); edits > 0; edits--)
      text.splice(roll(text.length), roll(3), signs[roll(signs.length)]);
    const result = parseBoard(text.join(''));
    if (result.ok) expect(parseBoard(makeBoardId(result.value))).toEqual(result);
    else {
      expect(boardFaults).toContain(result.refusal.reason);
      expect(result.refusal.detail).toMatch(/^[ -~×]{10,200}$/);
    }
  }
});
