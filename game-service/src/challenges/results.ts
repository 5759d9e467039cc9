// A challenge's table as a caller may see it, and how each word went.
import type {
  ResultRow,
  ResultsQuery,
  WordFigures,
} from '@reverse-hangman/shared/contracts/challenge';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { mapInSlices } from '../in-slices';
import type { StoredChallenge } from './challenge';
import { playedWordsOf, rank, type Entrant, type Ranked } from './entrant';
import { shownCount } from './pace';

const names = new Intl.Collator('en', { numeric: true });

/** The rows that a query asks for, in its order. Each keeps its place in the whole table. */
export function selected(
  challenge: StoredChallenge,
  entrants: readonly Entrant[],
  { sort, search = '' }: Pick<ResultsQuery, 'sort' | 'search'>,
): Ranked[] {
  const sought = search.normalize('NFC').toLowerCase();
  const rows = rank(entrants, shownCount(challenge)).filter(({ entrant }) =>
    entrant.player.name.toLowerCase().includes(sought),
  );
  if (sort === 'place') return rows;
  return rows.sort((a, b) => names.compare(a.entrant.player.name, b.entrant.player.name));
}

/** As JSON, which is written row by row: a maker's page can hold 200,000 guesses. */
export async function resultsPage(
  challenge: StoredChallenge,
  entrants: readonly Entrant[],
  callerId: string | undefined,
  query: ResultsQuery,
): Promise<Buffer> {
  const isMaker = challenge.maker.id === callerId;
  const isHidden = challenge.tableHidden && !isMaker;
  const isOwn = ({ player }: Entrant): boolean => player.id === callerId;
  const rows = selected(challenge, isHidden ? entrants.filter(isOwn) : entrants, query);

  const rowOf = ({ entrant, place, points, timeMs, played }: Ranked): ResultRow => ({
    player: entrant.player,
    place: isHidden ? null : place,
    points,
    ...(challenge.language === null && { timeMs }),
    played,
    words:
      isMaker || isOwn(entrant)
        ? playedWordsOf(entrant, challenge.wordCount, shownCount(challenge))
        : [],
  });

  const { items, next } = await pageByOffset(query, ({ skip, take }) =>
    rows.slice(skip, skip + take),
  );
  const pieces = await mapInSlices(items.entries(), ([index, row]) =>
    Buffer.from((index > 0 ? ',' : '') + JSON.stringify(rowOf(row))),
  );
  const end = Buffer.from(`],"next":${JSON.stringify(next)}}`);
  return Buffer.concat([Buffer.from('{"items":['), ...pieces, end]);
}

/** By the share of players who missed it, and then by their mean points. Unplayed words come last. */
export function hardestWords(
  challenge: StoredChallenge,
  entrants: readonly Entrant[],
): WordFigures[] {
  const shown = shownCount(challenge);
  const figures = Array.from({ length: challenge.wordCount }, (_word, index) => {
    const scores = index < shown ? entrants.map((entrant) => entrant.scores[index]) : [];
    const sums = { number: index + 1, played: 0, missed: 0, points: 0 };
    for (const score of scores) {
      if (!score?.outcome) continue;
      sums.played++;
      sums.points += score.points;
      if (score.points <= 0) sums.missed++;
    }
    return sums;
  });
  const byHardness = (a: WordFigures, b: WordFigures): number =>
    b.missed / b.played - a.missed / a.played || a.points / a.played - b.points / b.played;
  return [
    ...figures.filter(({ played }) => played > 0).sort(byHardness),
    ...figures.filter(({ played }) => played === 0),
  ];
}
