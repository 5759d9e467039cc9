const usual = {
  strong: '1',
  faint: '2',
  accent: '36',
  good: '32',
  bad: '31',
  prize: '33',
  villain: '35',
  picked: '7',
};

/** Blue and orange, in place of green and red. */
const colourBlind = { ...usual, good: '38;5;33', bad: '38;5;208' };

export type Ink = keyof typeof usual;
export type Paint = (ink: Ink, text: string) => string;

export const noPaint: Paint = (_ink, text) => text;

export const createPaint =
  (isColourBlind: () => boolean): Paint =>
  (ink, text) => {
    const end = ink === 'strong' || ink === 'faint' ? 22 : ink === 'picked' ? 27 : 39;
    return text && `\x1b[${(isColourBlind() ? colourBlind : usual)[ink]}m${text}\x1b[${end}m`;
  };
