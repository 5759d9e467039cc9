import { beside, chunks, cut, pad, widthOf } from '../terminal/layout';
import type { Ink, Paint } from '../terminal/paint';
import type { Block } from '../terminal/terminal';

export interface Box {
  label: string;
  ink: Ink;
  /** Drawn with a double line. */
  isPicked: boolean;
}

const inside = 16;

function drawBox({ label, ink, isPicked }: Box, paint: Paint): Block {
  const text = cut(label, inside);
  const middle = pad(' '.repeat((inside - widthOf([text])) / 2) + text, inside);
  const lines = isPicked
    ? [`╔${'═'.repeat(inside)}╗`, `║${middle}║`, `╚${'═'.repeat(inside)}╝`]
    : [`╭${'─'.repeat(inside)}╮`, `│${middle}│`, `╰${'─'.repeat(inside)}╯`];
  return lines.map((line) => paint(ink, line));
}

export const drawBoxes = (boxes: Box[], paint: Paint): Block =>
  chunks(boxes, 3).flatMap((row) => row.map((box) => drawBox(box, paint)).reduce(beside));
