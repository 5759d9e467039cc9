import { limits } from '../../../limits';
import type { Board } from '../board';
import { parseBoardId } from './board-id';
import { checkedBoard, invalidBoard, noBoard, quoted, tooLarge, type Reading } from './fault';
import { parseGrid } from './grid';
import { readRuns } from './runs';

const runs = 'ghijklmnopqrstuvwxyz';

/** Reads what follows the `?` in an address of puzz.link or pzv.jp. */
function parsePuzzLink(query: string): Reading<Board> {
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

function parseAddress(address: string): Reading<Board> {
  const [, query] =
    /^(?:(?:[^\s?]*\/)?p(?:\.html)?\?(?:\w+=\w*&)*|(?=\w+\/(?:v:\w*\/)?\d+\/))(.*)/s.exec(
      address,
    ) ?? [];
  if (query) return parsePuzzLink(query);

  const [, puzzle = 'bridges'] = /\/puzzles\/\w+\/(\w+)\.html/.exec(address) ?? [];
  if (puzzle !== 'bridges')
    return invalidBoard('other-puzzle', `The link is for ${quoted(puzzle)}, and not for Hashi.`);

  const [, id] = /^[^\s#]*?(?:#|\/hashi\/board\/|[?&]board=)([^?&]*)/.exec(address) ?? [];
  return id ? parseBoardId(id) : noBoard();
}

const rowOfCells = /^[ \t",;._-]*\d[\d \t",;._-]*$/m;

function parseAny(given: string): Reading<Board> {
  // Digits of full width, and the fence that a chat puts around code.
  const text = given.normalize('NFKC').replace(/^```\w*$/gm, '');
  const line = text.trim().replace(/%(3A|23|2F)/gi, (escape) => decodeURIComponent(escape));
  // As a grid, a bare "15" would pass for a board. It is a size, or what is left of an ID.
  if (/^\d{0,2}$/.test(line)) return noBoard();
  if (/^(\d+x|\d\w*[:#])/i.test(line)) return parseBoardId(line);
  const isAddress = !/^("?[\d._-]|[,;]|"")/.test(line) || /^[\d.:]+\/(hashi|#)/.test(line);
  if (!isAddress) return parseGrid(text);
  const read = parseAddress(line);
  const isNone = !read.ok && read.refusal.reason === 'no-board';
  return isNone && rowOfCells.test(text) ? parseGrid(text) : read;
}

/** Reads a board in any of the notations. Of a text that is too long it reads only the start. */
export function parseBoard(text: string): Reading<Board> {
  const board = parseAny(text.slice(0, limits.boardLength));
  if (text.length <= limits.boardLength) return board;
  return !board.ok && board.refusal.reason === 'board-too-large'
    ? board
    : tooLarge(`The text has over ${limits.boardLength} characters`);
}
