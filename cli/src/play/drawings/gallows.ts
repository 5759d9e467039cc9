import type { Paint } from '../terminal/paint';
import type { Block } from '../terminal/terminal';

/**
 * Each picture has a plan of the same shape. In it, `a` to `l` number the pieces of the gallows
 * from the ground to the rope, and 1 to 6 those of the figure. `FFF` stands for the face.
 */
const small = {
  picture: [
    '  ╔═══════╤   ',
    '  ║ /     │   ',
    '  ║/    (FFF) ',
    '  ║      /|\\  ',
    '  ║      / \\  ',
    '  ║           ',
    '══╩═════      ',
  ],
  plan: [
    '  ghhiijjkk   ',
    '  e f     l   ',
    '  ef    11111 ',
    '  d      324  ',
    '  d      5 6  ',
    '  c           ',
    'aaaabbbb      ',
  ],
};

const large = {
  picture: [
    '   ╔═══════════╤    ',
    '   ║  /        │    ',
    '   ║ /      ╭─────╮ ',
    '   ║/       │ FFF │ ',
    '   ║        ╰──┬──╯ ',
    '   ║          /│\\   ',
    '   ║         / │ \\  ',
    '   ║          / \\   ',
    '   ║         /   \\  ',
    '   ║                ',
    '═══╩════════        ',
  ],
  plan: [
    '   ghhhiiijjjkkk    ',
    '   e  f        l    ',
    '   e f      1111111 ',
    '   ef       1 111 1 ',
    '   d        1111111 ',
    '   d          324   ',
    '   d         3 2 4  ',
    '   c          5 6   ',
    '   c         5   6  ',
    '   c                ',
    'aaaaabbbbbbb        ',
  ],
};

export const faces = {
  calm: 'o_o',
  relieved: '^_^',
  hurt: '>_<',
  scared: 'O_O',
  hanged: 'x_x',
  free: '^o^',
  soaked: 'T_T',
};
export type Face = keyof typeof faces;

const timber = 'abcdefghijkl';
const limbs = '123456';

/** The large picture needs a page with this many rows for its body. */
export const roomyRows = 26;

function draw(pieces: string, face: Face, rows: number, paint: Paint): Block {
  const { picture, plan } = rows >= roomyRows ? large : small;
  return picture.map((line, row) =>
    Array.from(line.replace('FFF', faces[face]), (mark, column) => {
      const piece = plan[row]?.[column] ?? ' ';
      if (!pieces.includes(piece)) return ' ';
      return timber.includes(piece) ? paint('prize', mark) : mark;
    }).join(''),
  );
}

/** Reverse Hangman's: wiped away from the ground up, the rope last. `share` runs from 0 to 1. */
export const erasedGallows = (share: number, face: Face, rows: number, paint: Paint): Block =>
  draw(timber.slice(Math.floor(share * timber.length)) + limbs, face, rows, paint);

/** Hangman's: a piece more for each life lost, and whole with the last. */
export function drawnGallows(
  { lives, maxLives }: { lives: number; maxLives: number },
  face: Face,
  rows: number,
  paint: Paint,
): Block {
  const all = timber + limbs;
  const missing = Math.ceil((lives / maxLives) * Math.max(maxLives, limbs.length));
  return draw(all.slice(0, all.length - missing), face, rows, paint);
}
