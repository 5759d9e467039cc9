import { setTimeout as sleep } from 'node:timers/promises';
import { printable } from '../server/printable';
import { openInput } from './input';
import { cut, footing, heading, stack, widthOf } from './layout';
import type { Paint } from './paint';
import { EndOfInput, type Page, type Question, type Terminal } from './terminal';

const ownScreen = '\x1b[?1049h';
const usualScreen = '\x1b[0m\x1b[?25h\x1b[?1049l';
const hideCursor = '\x1b[?25l';
const showCursor = '\x1b[?25h';
const home = '\x1b[H';
const clearRight = '\x1b[K';
const clearBelow = '\x1b[J';

const widest = 90;
const refreshMs = { still: 250, moving: 30 };

/** A terminal with a keyboard: each page takes the whole screen, and never more. */
export function openScreen(paint: Paint): Terminal {
  const { stdin, stdout } = process;
  const input = openInput();
  let page: Page | null = null;
  let question: Question | null = null;
  let drawn = '';
  let isOpen = true;
  let shownAt = 0;
  let refresh: NodeJS.Timeout | undefined;

  /** The line that is being typed, and the cursor's column in it. */
  function draft(columns: number): [string, number] {
    const { line, cursor } = input.editor;
    const shown = (text: string): string =>
      question?.hidden ? text.replace(/./gsu, '•') : printable(text);
    const before = Array.from(shown(line.slice(0, cursor))).slice(-columns);
    while (before.length > 0 && widthOf([before.join('')]) > columns - 4) before.shift();
    const start = `${paint('accent', '>')} ${before.join('')}`;
    return [start + shown(line.slice(cursor)), widthOf([start])];
  }

  function draw(): void {
    if (!page || !isOpen) return;
    const progress = page.motionMs ? Math.min((Date.now() - shownAt) / page.motionMs, 1) : 1;
    const status = page.status?.() ?? '';
    clearInterval(refresh);
    refresh =
      progress < 1
        ? setInterval(draw, refreshMs.moving)
        : setInterval(() => {
            if ((page?.status?.() ?? '') !== status) draw();
          }, refreshMs.still);

    const columns = Math.max(Math.min(stdout.columns || 80, widest) - 2, 10);
    const rows = stdout.rows || 24;
    const [typed, column] = question ? draft(columns) : ['', 0];
    const head = heading(page.title, status, columns, paint);
    const foot = [...footing(page, columns, paint), typed, paint('faint', page.hint ?? '')];
    const space = { columns, rows: Math.max(rows - head.length - foot.length, 0) };
    const body = stack(page.body(space, progress), space.rows);
    if (body.length > space.rows) body.splice(Math.max(space.rows - 1, 0), Infinity, '⋮');
    if (body.length < space.rows) body.push('');
    if (body.length < space.rows) body.unshift('');

    const lines = [...head, ...body, ...foot].slice(-rows);
    const frame =
      lines.map((line) => ` ${cut(line, columns)}${clearRight}`).join('\r\n') +
      `${clearBelow}\x1b[${lines.length - 1};${column + 2}H${question ? showCursor : ''}`;
    if (frame !== drawn) stdout.write(hideCursor + home + frame);
    drawn = frame;
  }

  function redraw(): void {
    drawn = '';
    draw();
  }

  function suspend(): void {
    stdout.write(usualScreen);
    stdin.setRawMode(false);
    // This returns once the shell has brought the process back.
    process.kill(process.pid, 'SIGTSTP');
    stdin.setRawMode(true);
    stdout.write(ownScreen);
    redraw();
  }

  async function keyWithin(ms: number): Promise<boolean> {
    const pressed = new AbortController();
    const onKey = (): void => pressed.abort();
    stdin.once('keypress', onKey);
    await sleep(ms, null, { signal: pressed.signal }).catch(() => undefined);
    stdin.off('keypress', onKey);
    if (input.hasEnded()) throw new EndOfInput();
    if (pressed.signal.aborted) input.dropAll();
    return pressed.signal.aborted;
  }

  function turnTo(next: Page, asked: Question | null): void {
    // Half a secret must not show up under the next question.
    if (question?.hidden && !asked?.hidden) input.dropDraft();
    input.takeKeys(Boolean(asked?.keys));
    page = next;
    question = asked;
    shownAt = Date.now();
    draw();
  }

  input.editor.on('SIGTSTP', suspend);
  stdin.on('keypress', () => {
    shownAt = 0;
    setImmediate(draw);
  });
  stdout.on('resize', redraw).write(ownScreen);

  return {
    animated: true,
    async ask(next, asked = {}) {
      turnTo(next, asked);
      const line = await input.next(asked.until);
      if (line !== null) question = null;
      return line;
    },
    async show(next, ms) {
      turnTo(next, null);
      if (ms !== Infinity) return keyWithin(ms);
      input.dropAll();
      await input.next();
      return true;
    },
    close() {
      if (!isOpen) return;
      isOpen = false;
      clearInterval(refresh);
      input.editor.close();
      stdout.write(usualScreen);
    },
  };
}
