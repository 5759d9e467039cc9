import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { visitor } from './players';
import { root, scratchFolder } from './processes';

const running = new Set();

afterEach(() => {
  for (const child of running) child.kill();
});

/** A user's home folder, with these options saved in it. */
export function homeWith(options = {}) {
  const home = scratchFolder();
  const folder = savedFolderIn(home);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'options.json'), JSON.stringify(options));
  return home;
}

export const savedFolderIn = (home) =>
  join(home, process.platform === 'darwin' ? 'Library/Preferences' : '.config', 'reverse-hangman');

/** The guest that a terminal has saved in this home, as a user of the API. */
export function savedGuest(home, url) {
  const folder = join(savedFolderIn(home), 'guests');
  return visitor(url, JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]))).token);
}

/** A data folder with a word list for each entry of `lists`, by its id. */
export function dataWith(lists) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'dictionaries'));
  for (const [id, words] of Object.entries(lists))
    writeFileSync(join(folder, 'dictionaries', `${id}.en.txt`), words.join('\n'));
  return folder;
}

function start(command, args, { options, home = homeWith(options), env }, seen) {
  const child = spawn(command, args, {
    cwd: root,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DATA_DIR: join(home, 'data'),
      DICTIONARY_API_URL: 'off',
      TERM: 'xterm',
      ...env,
    },
  });
  running.add(child);
  child.stdin.on('error', () => undefined);
  const player = {
    /** All that it has written, as it was written. */
    output: '',
    closed: once(child, 'close').then(([code]) => code),
    press: (keys) => child.stdin.write(keys),
    interrupt: () => child.kill('SIGINT'),
    endInput: () => child.stdin.end(),
    /** Resolves to the match, once what `look` gives has one. */
    sees: (wanted, look = () => seen(player.output)) =>
      new Promise((resolve, reject) => {
        const finish = (settle, value) => {
          clearTimeout(patience);
          child.stdout.off('data', check);
          settle(value);
        };
        const fail = () => finish(reject, new Error(`Waited for ${wanted}, and saw:\n${look()}`));
        function check() {
          const match = typeof wanted === 'string' ? look().includes(wanted) : wanted.exec(look());
          if (match) finish(resolve, match);
        }
        const patience = setTimeout(fail, 60_000);
        child.stdout.on('data', check);
        player.closed.then(fail);
        check();
      }),
  };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (player.output += text));
  return player;
}

/** Runs `reverse-hangman play` on pipes. `sees` looks at all that it has printed. */
export function playPiped(args, setup = {}) {
  const player = start(process.execPath, ['dist/cli.js', 'play', ...args], setup, String);
  const type = (...lines) => player.press(lines.map((line) => `${line}\n`).join(''));
  return Object.assign(player, {
    type,
    /** Types the last lines, and resolves to the exit code. */
    finish(...lines) {
      type(...lines);
      player.endInput();
      return player.closed;
    },
  });
}

const [frameStart, frameEnd] = ['\x1b[H', '\x1b[J'];

const screensIn = (output) =>
  output
    .split(frameStart)
    .filter((frame) => frame.includes(frameEnd))
    .map((frame) => stripVTControlCharacters(frame.split(frameEnd)[0]).replaceAll('\r', ''));

const lastScreen = (output) =>
  screensIn(output.slice(output.lastIndexOf(frameStart, output.lastIndexOf(frameEnd))))[0] ?? '';

/** Runs it in a pseudo-terminal of 80×24, by way of `script`. `sees` looks at the screen. */
export function playInTerminal(args, setup = {}) {
  const session = [
    'stty columns 80 rows 24',
    'echo "before $(stty -g)"',
    `"${process.execPath}" dist/cli.js play ${args.join(' ')}`,
    'echo "status $? after $(stty -g) done"',
  ].join('; ');
  // The `script` of macOS has other arguments, and cannot read from the socket that Node gives it.
  const [command, ...rest] =
    process.platform === 'darwin'
      ? ['sh', '-c', 'cat | script -q /dev/null sh -c "$0"', session]
      : ['script', '-q', '-c', session, '/dev/null'];
  const player = start(command, rest, setup, lastScreen);
  const type = (...lines) => player.press(lines.map((line) => `${line}\r`).join(''));

  return Object.assign(player, {
    type,
    screens: () => screensIn(player.output),
    screen: () => lastScreen(player.output),
    async answer(prompt, ...lines) {
      await player.sees(prompt);
      type(...lines);
    },
    /** Ends it with these keys, checks each screen and the state that it leaves, and gives the exit code. */
    async quit(keys = '\x03') {
      player.press(keys);
      const [, status, after] = await player.sees(/status (\d+) after (\S+) done/, () =>
        player.output.slice(-1000),
      );
      player.endInput();

      const isCutOff = (lines) =>
        lines.length > 24 || lines.some((line) => stringWidth(line) > 80 || line.includes('⋮'));
      expect(screensIn(player.output).filter((one) => isCutOff(one.split('\n')))).toEqual([]);
      expect(after).toBe(/before (\S+)/.exec(player.output)[1]);
      expect(player.output.split(frameEnd).at(-1)).toContain('\x1b[0m\x1b[?25h\x1b[?1049l');
      return Number(status);
    },
  });
}
