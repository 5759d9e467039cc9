import { execFileSync } from 'node:child_process';
import { guest } from '../testing/players';
import { root } from '../testing/processes';
import { serveHere } from '../testing/server';
import { dataWith, homeWith, playInTerminal, playPiped, savedGuest } from '../testing/terminal';

let server;

beforeAll(async () => {
  server = await serveHere({ DATA_DIR: dataWith({ clock: ['clock'] }) });
});

const small = ['3.3.2', '.....', '2...1', '.....', '2.1..'].join('\n');
const smallSolved = ['a1 c1 2', 'c1 e1', 'E3 E1', 'a1-a3', 'a3a5', 'a5 c5 1'];

const [up, down, right, left] = [...'ABCD'].map((key) => `\x1b[${key}`);
const shift = (arrow) => arrow.replace('[', '[1;2');

/** Opens a game on this board for the terminal's guest, and has the terminal resume it. */
async function resumed(play, boardId, env) {
  const home = homeWith();
  const you = play(['--server', server.url], { home, env });
  await you.sees('Quit');
  const settings = { boardId };
  await savedGuest(home, server.url).start({ kind: 'hashi', opponent: 'none', settings });
  you.type('7', '1');
  return you;
}

function movesThatSolve(boardId) {
  const answer = execFileSync(
    process.execPath,
    ['dist/cli.js', 'hashi', 'solve', boardId, '--json'],
    { cwd: root },
  );
  const cell = ([x, y]) => `${'abcdefg'[x]}${y + 1}`;
  return JSON.parse(answer).bridges.map(
    ({ from, to, count }) => `${cell(from)} ${cell(to)} ${count}`,
  );
}

test('piped, each refusal is a sentence, a restart is undone, and the board is solved', async () => {
  const you = await resumed(playPiped, small);
  you.type('u', 'what', 'a1 b1', 'a1 e3', 'a1 e1', 'a1 c1 3', 'a3 e3 2', 'c1 c5', 'h', 'u');
  expect(await you.finish(...smallSolved.slice(0, -1), 'r', 'u', smallSolved.at(-1))).toBe(0);
  expect(you.output.match(/^! .*?\./gm)).toEqual([
    '! There is nothing to undo.',
    '! That is no move.',
    '! There is no island at b1.',
    '! a1 and e3 are not neighbours in a row or a column.',
    '! a1 and e1 are not neighbours in a row or a column.',
    '! Two islands share at most two bridges.',
    '! That would cross the bridge a3 e3.',
  ]);
  expect(you.output).toContain('no bridge belongs between a3 and e3.');
  expect(you.output).toContain(' 3  2══════════════!1!\n');
  expect(you.output).toMatch(/ 1 {2}3═{7}3─{7}2\n[^]*You solved it in 0:0\d\./);
});

test('a board is opened by its number, paused, and solved as the solver says', async () => {
  const you = playPiped(['--server', server.url], { home: homeWith() });
  you.type('5', '8', '999 999 999', '357 234 569', 'p', 'a1 c1', '');
  expect(await you.finish(...movesThatSolve('357234569'))).toBe(0);
  expect(you.output).toMatch(
    /No board has that number[^]*Board 357 234 569[^]*The clock has stopped[^]*You solved it/,
  );
});

test('hints alone finish a new board, and the next has the same shape', async () => {
  const options = { hashiSide: 5, difficulty: 'easy' };
  const you = playPiped(['hashi', '--server', server.url], { options });
  await you.finish(...Array(12).fill(['h', '']).flat(), '1');
  expect(you.output).toMatch(
    /[┅┇][^]*The \d in row \d, column [a-e] still needs[^]*Enter\sdoes\sit/,
  );
  expect(you.output).toMatch(/You took \d+ hints\.[^]*5×5, easy[^]*Type two islands/);
  expect(you.output).not.toContain('{{');
});

test('on a screen the arrows solve a board, however fast they come', async () => {
  const you = await resumed(playInTerminal, small, { NO_COLOR: '1' });
  await you.sees(/\[3\] .*\(3\)[^]*a1 needs 3 more\./);
  you.press(shift(up));
  await you.sees('No island lies that way.');
  you.press(shift(right).repeat(2) + shift(down).repeat(2));
  await you.sees(/\[3\]═+\(3\)[^]*║[^]*a1 has 1 too many\./);
  you.press(shift(down).repeat(2) + right + ' ');
  await you.sees(/ 3═+<3>/);
  you.press([right, right, shift(down), down, left, ' ', down, down, shift(right), left].join(''));
  await you.sees(/You solved it in 0:\d\d\.\n.*Play again/);
  expect(await you.quit('0\r0\r')).toBe(0);
});

test('a board larger than the screen follows the cursor, and touching islands stay apart', async () => {
  const edge = `${'.'.repeat(29)}2`;
  const rows = [`12${'.'.repeat(27)}2`, ...Array(28).fill(edge), edge.replace('2', '1')];
  const you = await resumed(playInTerminal, rows.join('\n'));
  await you.sees(/ a {3}b .*→\n +1 \[1\] \(2\)[^]*↓/);
  you.press(shift(right));
  await you.sees('[1]─(2)');
  you.press(right + right + down.repeat(29));
  await you.sees(/←.* D *\n.*↑[^]*30 .*\[1\][^]*D30 needs 1 more\./);
  expect(await you.quit()).toBe(130);
});

test('a race in a room has a countdown, everybody’s progress, and places', async () => {
  const ann = await guest(server.url, 'Ann');
  const { code } = (await ann.post('/rooms', { kind: 'hashi', settings: { boardId: small } })).body;
  const you = playInTerminal(['--server', server.url], { options: { name: 'Bob' } });
  await you.answer('Quit', '6', '1', code);
  await you.sees(/Time for a race: 10:00[^]*Waiting for Ann to begin\./);
  const game = { id: (await ann.post(`/rooms/${code}/start`)).body.gameId };
  await you.sees('Get ready');
  await you.answer('a1 needs 3 more.', 'h');
  await you.sees('A race has no hints.');

  await ann.play(game, { type: 'bridge', from: [0, 0], to: [2, 0], count: 2 });
  await you.sees(/Ann +██░{8} +2\d%/);
  you.type(...smallSolved);
  await you.sees(/1\. +You +█{10} +0:0\d[^]*The race is on\./);
  await ann.play(game, { type: 'resign' });
  await you.sees(/Ann .* resigned[^]*You solved it in 0:0\d\. You win!/);
  expect(await you.quit()).toBe(130);
});

test('a tiebreak against the computer is followed as it runs, and won', async () => {
  const home = homeWith();
  const you = playPiped(['--server', server.url], { home });
  await you.sees('Quit');
  // You guess first, since the computer's own round can end in a tiebreak by chance.
  await savedGuest(home, server.url).start({
    opponent: 'computer',
    level: 'easy',
    seat: 1,
    settings: { dictionary: 'clock', rounds: 2, tiebreaker: 'hashi' },
  });
  you.type('7', '1', ...'cl', ...'abdefghijmnpqrst', 'o');
  await you.sees(/Tiebreak! Get ready[^]*Tiebreak! Computer 0% · You 0%\. Type two islands/);
  const { items } = (await savedGuest(home, server.url).get('/games')).body;
  expect(await you.finish(...movesThatSolve(items[0].view.tiebreak.view.boardId))).toBe(0);
  expect(you.output).toMatch(/Sweep\. You score 1 point\.[^]*You solved it in 0:0\d\./);
});

test('on one device, the tiebreak is never Hashi', async () => {
  const you = playPiped(['--server', server.url], { options: { tiebreaker: 'hashi' } });
  await you.finish('1', '2', 'clock', ...'cl', ...'abdefghijmnpqrst', 'o');
  expect(you.output).toMatch(/Hashi \(not on one device\)[^]*1 Rock/);
});
