import type { Paint } from '../terminal/paint';
import type { Block } from '../terminal/terminal';

const faces = {
  watching: ['o   o', ' o '],
  gleeful: ['^   ^', '\\_/'],
  beaten: ['x   x', '~~~'],
} as const;
export type GhostMood = keyof typeof faces;

export function drawGhost(mood: GhostMood, paint: Paint): Block {
  const [eyes, mouth] = faces[mood];
  return [
    '    .-----.    ',
    '   /       \\   ',
    `  |  ${eyes}  |  `,
    `\\_|   ${mouth}   |_/`,
    '  |         |  ',
    '  |         |  ',
    '  |/\\/\\_/\\/\\|  ',
  ].map((line) => paint('accent', line));
}
