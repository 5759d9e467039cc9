import { EventEmitter, once } from 'node:events';
import { createInterface, type Interface, type Key } from 'node:readline';
import { Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { EndOfInput } from './terminal';

/** Standard input as a queue of lines, so that none is lost while the game is busy. */
export interface Input {
  /** Does the line editing on a keyboard. */
  editor: Interface;
  /** The first line, once `wanted` takes it, or null if `until` comes first. */
  next(until?: AbortSignal, wanted?: (line: string) => boolean): Promise<string | null>;
  /** Whether Space and the arrows count as lines. Turned off, it forgets those that wait. */
  takeKeys(wanted: boolean): void;
  /** Forgets the line that is being typed. */
  dropDraft(): void;
  /** Forgets all that has been typed. */
  dropAll(): void;
  hasEnded(): boolean;
}

const mostWaiting = 1000;
const keyNames = /^(shift\+)?(left|right|up|down)$|^space$/;

export function openInput(echo?: (text: Buffer) => void): Input {
  let lines: string[] = [];
  const changes = new EventEmitter();
  let ended = false;
  let takesKeys = false;

  function queue(line: string): void {
    if (lines.push(line) > mostWaiting) editor.pause();
    changes.emit('change');
  }

  const editor = createInterface({
    input: process.stdin,
    output: new Writable({
      write(text: Buffer, _encoding, done): void {
        echo?.(text);
        done();
      },
    }),
    terminal: process.stdin.isTTY,
    prompt: '> ',
    historySize: 0,
    crlfDelay: Infinity,
  })
    .on('line', queue)
    .on('close', () => {
      ended = true;
      changes.emit('change');
    })
    // In raw mode Ctrl-C is a key like any other. On Windows, `kill` would end the process at once.
    .on('SIGINT', () => process.emit('SIGINT'));

  const dropDraft = (): void => void Object.assign(editor, { line: '', cursor: 0 });

  process.stdin.on('keypress', (_text, { name = '', shift }: Key = {}) => {
    const key = shift ? `shift+${name}` : name;
    if (!takesKeys || !keyNames.test(key) || editor.line.trim() !== '') return;
    dropDraft();
    queue(key);
  });

  return {
    editor,
    async next(until, wanted = () => true) {
      // A flood of lines must not keep signals and the socket from being heard.
      await nextTurn();
      while (!until?.aborted) {
        const [line] = lines;
        if (line !== undefined && wanted(line)) return lines.shift() ?? null;
        if (line === undefined) {
          if (ended) throw new EndOfInput();
          editor.resume();
        }
        await once(changes, 'change', { signal: until }).catch(() => undefined);
      }
      return null;
    },
    takeKeys(wanted) {
      if (takesKeys && !wanted) lines = lines.filter((line) => !keyNames.test(line));
      takesKeys = wanted;
    },
    dropDraft,
    dropAll() {
      dropDraft();
      lines.length = 0;
    },
    hasEnded: () => ended,
  };
}
