import type { Board } from '../board';
import { checkedBoard, invalidBoard, quoted, type Reading } from './fault';
import { readRuns } from './runs';

const runs = 'ghijklmnopqrstuvwxyz';

/** Reads what follows the `?` in an address of puzz.link or pzv.jp. */
export function parsePuzzLink(query: string): Reading<Board> {
  const [puzzle = ''] = query.split('/', 1);
  if (!/^(hashi|hashikake|bridges)(_edit|_play)?$/.test(puzzle))
    return invalidBoard('other-puzzle', `The link is for ${quoted(puzzle)}, and not for Hashi.`);

  const [, across, down, body = ''] = /^\w+\/(?:v:\w*\/)?(\d+)\/(\d+)\/([^&#]*)/.exec(query) ?? [];
  if (!across)
    return invalidBoard('cut-off', `The link lacks "/width/height/cells" after "${puzzle}".`);

  const [width, height] = [Number(across), Number(down)];
  const cells = readRuns(width, height, body.replace(/\/$/, ''), runs);
  if (cells.ok) return checkedBoard(width, height, cells.value);
  return cells.refusal.reason === 'bad-cell' && /^[1-8g-z]*\.(?!$)/.test(`${body}/`)
    ? invalidBoard(
        'bad-cell',
        `${cells.refusal.detail} Here every island has a number.`,
        cells.refusal.finding,
      )
    : cells;
}
