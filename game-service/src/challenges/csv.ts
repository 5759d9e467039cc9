// The maker's table for a spreadsheet: a row for each player, and a column for each word.
import { markedName } from '@reverse-hangman/shared/marked-name';
import { csvOf } from '@reverse-hangman/shared/node/csv';
import { mapInSlices } from '../in-slices';
import type { StoredChallenge } from './challenge';
import { dealingOf } from './dealer';
import type { Ranked } from './entrant';
import { shownCount } from './pace';

/** Without it, Excel reads UTF-8 as the local code page. */
const byteOrderMark = '\uFEFF';

const secondsIn = (ms: number): number => Math.round(ms / 1000);

/** A word's cell has its points, and is empty if it was not played. A solved board's has its seconds. */
export async function resultsCsv(
  challenge: StoredChallenge,
  rows: Ranked[],
  delimiter: string,
): Promise<string> {
  const isTimed = challenge.language === null;
  const words = challenge.words.slice(0, shownCount(challenge));
  const titles = words.map(({ deal }, index) => {
    const { word, written = word } = dealingOf(challenge.kind).wordOf(deal);
    return isTimed ? `board ${index + 1} seconds` : written;
  });
  const header = ['place', 'name', 'points', 'played', ...(isTimed ? ['seconds'] : []), ...titles];
  const lines = await mapInSlices(rows, ({ entrant, place, points, played, timeMs }) => {
    const cells = words.map((_word, index) => {
      const score = entrant.scores[index];
      if (!score?.outcome) return null;
      if (!isTimed) return score.points;
      return score.timeMs === undefined ? score.outcome : secondsIn(score.timeMs);
    });
    const totals = [points, played, ...(isTimed ? [secondsIn(timeMs)] : [])];
    return csvOf([[place, markedName(entrant.player), ...totals, ...cells]], delimiter);
  });
  return byteOrderMark + csvOf([header], delimiter) + lines.join('');
}

/** Of its title's letters and digits. It does not hold the code, which lets anybody play. */
export function csvFileName({ title }: StoredChallenge): string {
  const words = title?.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return `${[...words, 'results'].join('-')}.csv`;
}
