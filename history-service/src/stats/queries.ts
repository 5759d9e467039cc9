import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type {
  FirstLetterStat,
  LetterStat,
  OutcomeStat,
  PlayerRecord,
  WordStat,
  WordStatsQuery,
} from '@reverse-hangman/shared/contracts/stats';
import type { Archive } from '../games/archive';
import type { Measure } from '../rollups/terms';
import { figureNamed, type Figure } from './figures';
import { lowestAverageFirst, mostFirst, rank } from './ranking';
import { ownWords, readFigures } from './reading';
import type { Selection } from './selection';

export async function wordStats(
  archive: Archive,
  selection: Selection,
  query: WordStatsQuery,
): Promise<Page<WordStat>> {
  const words = await (selection.player === undefined
    ? readFigures(archive, selection, 'word')
    : ownWords(archive, selection));
  const { items, next } = rank(
    `word by ${query.sort}`,
    words,
    query.sort === 'hardest' ? lowestAverageFirst : mostFirst,
    query,
  );
  return {
    items: items.map(({ name, count, sum }) => ({ word: name, count, averagePoints: sum / count })),
    next,
  };
}

const mostFrequent =
  <Item>(measure: Measure, itemOf: (figure: Figure) => Item) =>
  async (archive: Archive, selection: Selection, query: PageQuery): Promise<Page<Item>> => {
    const figures = await readFigures(archive, selection, measure);
    const { items, next } = rank(measure, figures, mostFirst, query);
    return { items: items.map(itemOf), next };
  };

export const firstLetterStats = mostFrequent<FirstLetterStat>(
  'first-letter',
  ({ name, count }) => ({
    letter: name,
    count,
  }),
);

export const letterStats = mostFrequent<LetterStat>('letter', ({ name, count, sum }) => ({
  letter: name,
  count,
  hits: sum,
}));

export const outcomeStats = mostFrequent<OutcomeStat>('outcome', ({ name, count, sum }) => ({
  outcome: name,
  count,
  ...(sum > 0 && { tiebreaks: sum }),
}));

export async function playerRecord(archive: Archive, selection: Selection): Promise<PlayerRecord> {
  const figures = await readFigures(archive, selection, 'record');
  const line = (name: string): Figure => figureNamed(figures, name);
  return {
    games: line('games').count,
    wins: line('wins').count,
    draws: line('draws').count,
    losses: line('losses').count,
    roundsGuessed: line('guessed').count,
    pointsScored: line('guessed').sum,
    wordsChosen: line('chosen').count,
    pointsConceded: line('chosen').sum,
  };
}
