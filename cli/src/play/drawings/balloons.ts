// The drawings without a gallows.
import type { Paint } from '../terminal/paint';
import type { Block } from '../terminal/terminal';
import { faces, type Face } from './gallows';

/** As the gallows', but `a` to `h` number the ropes, and `*` is the envelope. */
const moored = {
  picture: [
    '   .-"""-.    ',
    '  ( (   ) )   ',
    ' / \\ \\ / / \\  ',
    '|   (FFF)   | ',
    '| / [###] \\ | ',
    '|/ / | | \\ \\| ',
    '""""""""""""" ',
  ],
  plan: [
    '   *******    ',
    '  * *   * *   ',
    ' a * * * * b  ',
    'a           b ',
    'a c       d b ',
    'ac e g h f db ',
  ],
};

const ropes = 'abcdefgh';

const grounded = [
  '              ',
  '              ',
  '  ( )         ',
  ' ( )          ',
  '  _.-.  (-_-) ',
  '(__ __>-[###] ',
  '""""""""""""" ',
];

const clouds = '(__)     (__) ';

/** Reverse Hangman's: a rope after another is cut. `share` runs from 0 to 1. */
export function mooredBalloon(share: number, face: Face, paint: Paint): Block {
  if (face === 'hanged') return grounded;
  const cut = ropes.slice(0, Math.floor(share * ropes.length));
  const lines = moored.picture.map((line, row) =>
    Array.from(line.replace('FFF', faces[face]), (mark, column) => {
      const piece = moored.plan[row]?.[column] ?? ' ';
      if (piece === '*') return paint('accent', mark);
      if (!ropes.includes(piece)) return mark;
      return cut.includes(piece) ? ' ' : paint('prize', mark);
    }).join(''),
  );
  return cut === ropes ? [...lines.slice(0, -1), clouds] : lines;
}

/** `a` to `m` number the balloons, up to the most lives and an extra one. */
const bunch = ['   l h i m    ', '  j d c e k   ', '   f a b g    '];
const balloons = 'abcdefghijklm';

/** Hangman's: a balloon for each life keeps the figure out of a pond. */
export function bunchOfBalloons(
  { lives, maxLives }: { lives: number; maxLives: number },
  face: Face,
  paint: Paint,
): Block {
  const isWet = face === 'hanged';
  const above = bunch.map((line) =>
    line.replace(/\w/g, (name) => {
      const place = balloons.indexOf(name);
      if (place >= maxLives) return ' ';
      return place < lives && !isWet ? paint('bad', 'O') : paint('faint', '*');
    }),
  );
  const water = (waves: string): string => paint('accent', waves);
  if (isWet) return [...above, '', "   '.   .'    ", '   \\(-_-)/    ', water('~~~~~~~~~~~~~ ')];
  const below = face === 'free' ? clouds : water('~~~~~~~~~~~~~ ');
  return [...above, '     \\|/      ', `      \\(${faces[face]})  `, '        /|\\   ', below];
}
