import { printable } from '../server/printable';
import { openInput } from './input';
import { cut, footing, heading, stack } from './layout';
import type { Paint } from './paint';
import type { Block, Page, Terminal } from './terminal';

const rows = 20;

/** For pipes and plain terminals: pages follow each other as text, and nothing moves. */
export function openTranscript(paint: Paint): Terminal {
  const { stdin, stdout } = process;
  const columns = Math.min(stdout.columns || 80, 80) - 2;
  let echoes = false;
  const input = openInput((text) => echoes && stdout.write(text));
  let last = { body: '', foot: '' };

  const textOf = (lines: Block): string => lines.map((line) => `${cut(line, columns)}\n`).join('');

  /** Leaves out what has not changed since the last page. */
  function print(page: Page): void {
    const body = textOf(stack(page.body({ columns, rows }, 1)));
    const foot = textOf(footing(page, columns, paint));
    const head = textOf(heading(page.title, page.status?.() ?? '', columns, paint));
    if (body !== last.body) stdout.write(`\n${head}${body}\n${foot}`);
    else stdout.write(foot.startsWith(last.foot) ? foot.slice(last.foot.length) : foot);
    last = { body, foot };
  }

  return {
    animated: false,
    async ask(page, { hidden, idleBut, until } = {}) {
      print(page);
      echoes = stdin.isTTY && !hidden;
      if (echoes) input.editor.prompt(true);
      const line = await input.next(
        until,
        (one) => !idleBut || stdin.isTTY || one.trim() === idleBut,
      );
      if (line === null) {
        if (hidden) input.dropDraft();
        return null;
      }
      if (!echoes) stdout.write(textOf([`> ${hidden ? '•••' : printable(line)}`]));
      echoes = false;
      last.foot = '';
      return line;
    },
    show(page) {
      print(page);
      return Promise.resolve(false);
    },
    close() {
      input.editor.close();
      input.dropAll();
    },
  };
}
