import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Mood } from '@reverse-hangman/shared/games/hangman/villain/remarks';
import { pad } from '../terminal/layout';
import type { Paint } from '../terminal/paint';
import type { Block } from '../terminal/terminal';

/** `B` and `C` stand for his brows, `L` and `R` for his eyes, and `MMM` for his mouth. */
const characters: Record<Level, Block> = {
  easy: [
    '       @       ',
    "   .--'-'--.   ",
    '  /  B   C  \\  ',
    ' (   L   R   ) ',
    '  \\ " MMM " /  ',
    "   '-._ _.-'   ",
    '     \\_v_/     ',
  ],
  medium: [
    '    _______    ',
    '  _/_______\\__ ',
    '  |  B   C  |  ',
    ' (|#(L)#(R)#|) ',
    '  |    u    |  ',
    '  \\ . MMM . /  ',
    "   '-.:::.-'   ",
  ],
  hard: [
    '    |"""""|    ',
    '  __|=====|__  ',
    '  |  B   C  |  ',
    ' (|  L   R  |) ',
    ' @~~~~/^\\~~~~@ ',
    '  \\   MMM   /  ',
    "   '-.___.-'   ",
  ],
  expert: [
    '   \\^/\\^/\\^/   ',
    '   |=======|   ',
    '  /  B   C  \\  ',
    ' <|  L  (R) |> ',
    '  |    7  : |  ',
    '  \\   MMM : /  ',
    "   '-.\\_/.-'   ",
  ],
};

/** Brows, eyes and mouth. */
const expressions: Record<Mood, [string, string, string]> = {
  waiting: ['__', 'oo', '---'],
  sly: ['_^', '-o', '__/'],
  pleased: ['~~', '^^', '\\_/'],
  gloating: ['\\/', '^^', '\\W/'],
  annoyed: ['\\/', 'oo', '/-\\'],
  worried: ['/\\', 'oo', '~~~'],
  panicking: ['/\\', 'OO', '(O)'],
  triumphant: ['^^', '**', '\\O/'],
  defeated: ['/\\', 'TT', '/^\\'],
};

export function drawVillain(level: Level, mood: Mood, paint: Paint): Block {
  const [brows, eyes, mouth] = expressions[mood];
  const parts: Record<string, string | undefined> = {
    B: brows[0],
    C: brows[1],
    L: eyes[0],
    R: eyes[1],
    MMM: mouth,
  };
  return characters[level].map((line) =>
    paint(
      'villain',
      line.replace(/[BCLR]|MMM/g, (part) => parts[part] ?? part),
    ),
  );
}

/** What a bubble adds to the width of its text. */
export const bubbleEdges = 4;

/** Of the size that all `lines` need, however little of them has been typed out so far. */
export function drawBubble(lines: Block, columns: number, progress: number): Block {
  let left = Math.ceil(progress * Array.from(lines.join('')).length);
  const typed = lines.map((line, row) => {
    const characters = Array.from(line).slice(0, left);
    left -= characters.length;
    return `${row === 0 ? '<' : '│'} ${pad(characters.join(''), columns)} │`;
  });
  return [`╭${'─'.repeat(columns + 2)}╮`, ...typed, `╰${'─'.repeat(columns + 2)}╯`];
}
