import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Connection } from '../database/database';
import { sql } from '../database/sql';
import type { Archive } from '../games/archive';
import { within } from '../games/filters';
import { cut, dayOf, type Span } from '../games/span';
import { parseGameRow, type GameRow, type StoredGame } from '../games/stored-game';
import { countPlay, countWords } from '../rollups/counting';
import { addCount, forEachCount, type Count } from '../rollups/counts';
import type { ChosenWord } from '../rollups/roll-up';
import { allTimeSeries, anyDictionary, oneDaySeries, shardsOf, slotMs } from '../rollups/series';
import type { Part } from '../rollups/series';
import { readStretches, seriesUnder, type Stretch } from '../rollups/tallies';
import type { Measure, Term } from '../rollups/terms';
import { slicesOf } from './slices';
import type { Figures } from './figures';
import { participantsIn, type Selection } from './selection';

/** A span as stretches of tallies, and the scraps of time at its ends that no period fits into. */
export interface Plan {
  stretches: Stretch[];
  scraps: Span[];
}

function planForEverybody({ kind, dictionary = anyDictionary, span }: Selection, part: Part): Plan {
  const scope = { kind, dictionary };
  const { whole: days, ends } = cut(span, dayMs);
  const allTime = allTimeSeries(scope, part);
  const names = part === 'words' ? shardsOf(allTime) : [allTime];
  const plan: Plan = {
    stretches: days ? names.map((series) => ({ series, ...days })) : [],
    scraps: [],
  };
  for (const end of ends) {
    const slots = cut(end, slotMs[part]);
    const series = oneDaySeries(scope, part, dayOf(end.start));
    if (slots.whole) plan.stretches.push({ series, ...slots.whole });
    plan.scraps.push(...slots.ends);
  }
  return plan;
}

async function planForPlayer(connection: Connection, selection: Selection): Promise<Plan> {
  const { player, kind, dictionary, listedOnly, span } = selection;
  const { whole: days, ends: scraps } = cut(span, dayMs);
  if (!days) return { stretches: [], scraps };
  const path = [player, kind, dictionary].filter(Boolean).join('/');
  const names = (await seriesUnder(connection, path)).filter(
    (series) => !listedOnly || series.endsWith('/listed'),
  );
  return { stretches: names.map((series) => ({ series, ...days })), scraps };
}

async function readGames(connection: Connection, selection: Selection): Promise<StoredGame[]> {
  const { player, kind, dictionary, span } = selection;
  const rows = await connection.$queryRaw<GameRow[]>(
    player === undefined
      ? sql`SELECT * FROM Game WHERE ${within('finishedAt', span)} AND kind = ${kind}`
      : sql`SELECT g.* FROM (SELECT finishedAt, gameId FROM ${participantsIn(selection)}) p
          JOIN Game g ON g.finishedAt = p.finishedAt AND g.id = p.gameId`,
  );
  return rows
    .filter(({ heldUntil }) => heldUntil === null)
    .map(parseGameRow)
    .filter((game) => dictionary === undefined || game.dictionary === dictionary);
}

const gamesAtOnce = 25;
const wordRowsAtOnce = 250;

/** The games in some spans of a selection, a few at a time. */
export async function* gamesIn(
  connection: Connection,
  selection: Selection,
  spans: Span[],
): AsyncGenerator<StoredGame[]> {
  for (const span of spans) {
    for await (const slice of slicesOf(connection, { ...selection, span }, gamesAtOnce))
      yield await readGames(connection, slice);
  }
}

/** One measure of a selection. For a player's words there is `ownWords`. */
export async function readFigures(
  { database, terms }: Archive,
  selection: Selection,
  measure: Measure,
): Promise<Figures> {
  const part = measure === 'word' ? 'words' : 'play';
  const { stretches, scraps } =
    selection.player === undefined
      ? planForEverybody(selection, part)
      : await planForPlayer(database, selection);
  const tallies = await readStretches(database, stretches);
  const inScraps = new Map<Term, Count>();
  for await (const games of gamesIn(database, selection, scraps)) {
    const counted = part === 'words' ? countWords(games) : countPlay(games, selection.player);
    for (const [term, count] of counted) addCount(inScraps, term, count);
  }
  const { names, ids, idsByMeasure } = await terms.read(database);

  const counts = new Float64Array(names.length);
  const sums = new Float64Array(names.length);
  function add(id: number, count: number, sum: number): void {
    counts[id] = (counts[id] ?? 0) + count;
    sums[id] = (sums[id] ?? 0) + sum;
  }
  for (const { sign, counts: packed } of tallies) {
    forEachCount(packed, (id, count, sum) => add(id, sign * count, sign * sum));
  }
  for (const [term, { count, sum }] of inScraps) add(Number(ids.get(term)), count, sum);
  return { ids: idsByMeasure.get(measure) ?? [], names, counts, sums };
}

/** All the words that a player chose, those that stay out of the public lists too. */
export async function ownWords({ database }: Archive, selection: Selection): Promise<Figures> {
  const chosen = new Map<string, Count>();
  for await (const slice of slicesOf(database, selection, wordRowsAtOnce)) {
    const rows = await database.$queryRaw<{ words: string }[]>`
      SELECT words FROM ${participantsIn(slice)} AND words IS NOT NULL`;
    for (const [word, sum] of rows.flatMap(({ words }) => JSON.parse(words) as ChosenWord[]))
      addCount(chosen, word, { count: 1, sum });
  }
  const names = [...chosen.keys()];
  return {
    ids: [...names.keys()],
    names,
    counts: Float64Array.from(chosen.values(), ({ count }) => count),
    sums: Float64Array.from(chosen.values(), ({ sum }) => sum),
  };
}
