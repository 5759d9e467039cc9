import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';

const qwerty = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map((row) => Array.from(row));
const rowLength = 10;

/** QWERTY for the letters that it has, and further rows for the rest. */
export function keyRows({ letters }: Pick<Alphabet, 'letters'>): Letter[][] {
  const rows = qwerty.map((row) => row.filter((letter) => letters.includes(letter)));
  const rest = letters.filter((letter) => !qwerty.flat().includes(letter));
  while (rest.length > 0) rows.push(rest.splice(0, rowLength));
  return rows.filter((row) => row.length > 0);
}
