export interface Size {
  columns: number;
  rows: number;
}

/** Lines that belong together. Blank lines part one block from the next while there is room. */
export type Block = string[];

export interface Page {
  title: string;
  /** Beside the title. It is asked for again and again, so it can be a clock. */
  status?: () => string;
  /** Given the room that the rest of the page leaves, and how far its motion is, from 0 to 1. */
  body: (space: Size, progress: number) => Block[];
  /** How long the body moves, unless a key ends that. */
  motionMs?: number;
  /** What went wrong with the last answer. */
  notice?: string;
  prompt?: string;
  /** Numbered answers, in a row under the prompt. */
  answers?: string[];
  hint?: string;
}

export interface Question {
  /** What is typed does not show. */
  hidden?: boolean;
  /** Set while no answer is due: any piped line but this one is kept for a later question. */
  idleBut?: string;
  /** On an empty line, Space and the arrows answer at once: `space`, `left`, `shift+left`. */
  keys?: boolean;
  /** Withdraws the question. */
  until?: AbortSignal;
}

/** Where the game is shown and answered. At the end of input, waiting throws `EndOfInput`. */
export interface Terminal {
  /** Whether pages replace each other, so that something can move. */
  animated: boolean;
  /** The next line, or null if the question was withdrawn. */
  ask(page: Page, question?: Question): Promise<string | null>;
  /** True if a key cut it short. With `Infinity` it waits for Enter. It takes no piped line. */
  show(page: Page, ms: number): Promise<boolean>;
  /** Leaves the terminal as it was found. */
  close(): void;
}

export const menuKey = '/';
export const manualKey = '?';
/** Goes before a guess at the whole word. */
export const solveKey = '!';
/** Plays the quick opening, or the letters after it. */
export const openingKey = '+';
/** Keeps the opening that has just been played. */
export const keepKey = '=';

export class EndOfInput extends Error {
  override readonly name = 'EndOfInput';
}
