import type { Direction } from '@reverse-hangman/shared/games/hashi/directions';
import type { Tool } from '../board/steps';

export type Command =
  | { type: 'go' | 'build'; way: Direction }
  | { type: 'pick'; tool?: Tool }
  | { type: 'zoom'; way: 'in' | 'out' | 'fit' }
  | { type: 'first' | 'last' | 'cancel' | 'help' };

type Key = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const arrows: Record<string, Direction> = {
  arrowup: 'up',
  arrowright: 'right',
  arrowdown: 'down',
  arrowleft: 'left',
};

const commands: Record<string, Command> = {
  enter: { type: 'pick' },
  ' ': { type: 'pick' },
  x: { type: 'pick', tool: 'mark' },
  escape: { type: 'cancel' },
  home: { type: 'first' },
  end: { type: 'last' },
  '+': { type: 'zoom', way: 'in' },
  '=': { type: 'zoom', way: 'in' },
  '-': { type: 'zoom', way: 'out' },
  '0': { type: 'zoom', way: 'fit' },
  '?': { type: 'help' },
};

/** For a key that is pressed on an island. The browser keeps its shortcuts. */
export function commandOf({ key, shiftKey, ctrlKey, metaKey, altKey }: Key): Command | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  const way = arrows[key.toLowerCase()];
  return way ? { type: shiftKey ? 'build' : 'go', way } : commands[key.toLowerCase()];
}

export function travelOf(event: Key): 'undo' | 'redo' | undefined {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key.toLowerCase() === 'y' && !shiftKey ? 'redo' : undefined;
}
