import { addDailyResults } from '../daily/results';
import type { Connection } from '../database/database';
import { writeRows, type NewRow } from '../database/sql';
import { dayOf } from '../games/span';
import type { StoredGame } from '../games/stored-game';
import { countPlay, countWords } from './counting';
import { addCount, type Count } from './counts';
import { addToDays } from './days';
import { allTimeSeries, oneDaySeries, playerSeries, quarterMs, scopesOf, shardOf } from './series';
import { addToTallies, entryOf, type Additions } from './tallies';
import type { Term, Terms } from './terms';

/** A word that a player chose, and the points scored on it. */
export type ChosenWord = [word: string, points: number];

interface Entry {
  series: string;
  /** Whether `series` is only the stem of the names of shards. */
  sharded?: boolean;
  period: number;
  counts: Map<Term, Count>;
}

function entriesOf(game: StoredGame): Entry[] {
  const { summary, finishedAt, dictionary, listed } = game;
  const day = dayOf(finishedAt);
  const quarter = Math.floor(finishedAt / quarterMs);
  const play = countPlay(game);
  const words = countWords(game);
  return [
    ...scopesOf(summary.kind, dictionary).flatMap((scope): Entry[] => [
      { series: allTimeSeries(scope, 'play'), period: day, counts: play },
      { series: allTimeSeries(scope, 'words'), sharded: true, period: day, counts: words },
      { series: oneDaySeries(scope, 'play', day), period: quarter, counts: play },
      { series: oneDaySeries(scope, 'words', day), period: quarter, counts: words },
    ]),
    ...game.players.map((id) => ({
      series: playerSeries(id, summary.kind, dictionary, listed),
      period: day,
      counts: countPlay(game, id),
    })),
  ];
}

export async function tally(
  transaction: Connection,
  terms: Terms,
  games: StoredGame[],
): Promise<void> {
  const entries = games.flatMap(entriesOf).filter(({ counts }) => counts.size > 0);
  const used = new Set<Term>();
  for (const { counts } of entries) for (const term of counts.keys()) used.add(term);
  const ids = await terms.number(transaction, used);

  const additions: Additions = new Map();
  const slot = (series: string, period: number): Map<number, Count> =>
    entryOf(
      entryOf(additions, series, () => new Map<number, Map<number, Count>>()),
      period,
      () => new Map<number, Count>(),
    );
  for (const { series, sharded, period, counts } of entries) {
    const whole = sharded ? null : slot(series, period);
    for (const [term, count] of counts) {
      const id = Number(ids.get(term));
      addCount(whole ?? slot(shardOf(series, id), period), id, count);
    }
  }
  await addToTallies(transaction, additions);
}

const participantsOf = (game: StoredGame): NewRow[] =>
  game.players.map((playerId) => {
    const { summary, rounds } = game;
    const words = rounds
      .filter(({ wordmasterId }) => wordmasterId === playerId)
      .map(({ word, points }): ChosenWord => [word, points]);
    return {
      playerId,
      finishedAt: game.finishedAt,
      gameId: summary.id,
      kind: summary.kind,
      dictionary: game.dictionary,
      listed: game.listed,
      counted: game.heldUntil === null,
      daily: rounds.length > 0 ? summary.daily : null,
      words: words.length > 0 ? JSON.stringify(words) : null,
    };
  });

/** Files games under their players, and counts all but those that are held back. */
export async function countGames(
  transaction: Connection,
  terms: Terms,
  games: StoredGame[],
): Promise<void> {
  const counted = games.filter(({ heldUntil }) => heldUntil === null);
  await addToDays(transaction, counted);
  await tally(transaction, terms, counted);
  await writeRows(transaction, 'REPLACE', 'Participant', games.flatMap(participantsOf));
}

/** Adds new games to every rollup. The caller holds the write lock. */
export async function rollUp(
  transaction: Connection,
  terms: Terms,
  games: StoredGame[],
): Promise<void> {
  await countGames(transaction, terms, games);
  await addDailyResults(transaction, games);
}
