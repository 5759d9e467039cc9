import { addDailyResults, dateMet } from '../daily/results';
import type { Connection } from '../database/database';
import { writeRows, type NewRow } from '../database/sql';
import { dayOf } from '../games/span';
import type { StoredGame } from '../games/stored-game';
import { countPlay, countWords } from './counting';
import { addCount, type Count } from './counts';
import { addPlayerToDays, addToDays, readVisits } from './days';
import { allTimeSeries, oneDaySeries, playerSeries, scopesOf, shardOf, slotOf } from './series';
import { entryOf } from './entry-of';
import { addToTallies, type Additions } from './tallies';
import { edition, type Term, type Terms } from './terms';
import { addTimes } from './times';

/** A word that a player chose, and the points scored on it. */
export type ChosenWord = [word: string, points: number];

interface Entry {
  series: string;
  /** Whether `series` is only the stem of the names of shards. */
  sharded?: boolean;
  period: number;
  counts: Map<Term, Count>;
}

interface Group {
  first: StoredGame;
  games: StoredGame[];
}

/** Games of one kind, dictionary and slot go into the same tallies, so they are counted together. */
function groupsOf(games: StoredGame[]): Group[] {
  const groups = new Map<string, Group>();
  for (const game of games) {
    const key = `${game.summary.kind}/${game.dictionary}/${slotOf(game.finishedAt, 'play')}`;
    entryOf(groups, key, () => ({ first: game, games: [] })).games.push(game);
  }
  return [...groups.values()];
}

function everybodysEntries({ first, games }: Group): Entry[] {
  const { summary, finishedAt, dictionary } = first;
  const day = dayOf(finishedAt);
  const parts = [
    ['play', countPlay(games)],
    ['words', countWords(games)],
  ] as const;
  return scopesOf(summary.kind, dictionary).flatMap((scope) =>
    parts.flatMap(([part, counts]) => [
      { series: allTimeSeries(scope, part), sharded: part === 'words', period: day, counts },
      { series: oneDaySeries(scope, part, day), period: slotOf(finishedAt, part), counts },
    ]),
  );
}

const playersEntries = (game: StoredGame): Entry[] =>
  game.players.map((id) => ({
    series: playerSeries(id, game.summary.kind, game.dictionary, game.listed),
    period: dayOf(game.finishedAt),
    counts: countPlay([game], id),
  }));

async function addEntries(transaction: Connection, terms: Terms, all: Entry[]): Promise<void> {
  const entries = all.filter(({ counts }) => counts.size > 0);
  const used = new Set([edition]);
  for (const { counts } of entries) for (const term of counts.keys()) used.add(term);
  const ids = await terms.number(transaction, used);

  const additions: Additions = new Map();
  const countsAt = (series: string, period: number): Map<number, Count> =>
    entryOf(
      entryOf(additions, series, () => new Map<number, Map<number, Count>>()),
      period,
      () => new Map<number, Count>(),
    );
  for (const { series, sharded, period, counts } of entries) {
    const whole = sharded ? null : countsAt(series, period);
    for (const [term, count] of counts) {
      const id = Number(ids.get(term));
      addCount(whole ?? countsAt(shardOf(series, id), period), id, count);
    }
  }
  await addToTallies(transaction, additions);
}

export const tally = (transaction: Connection, terms: Terms, games: StoredGame[]): Promise<void> =>
  addEntries(transaction, terms, [
    ...groupsOf(games).flatMap(everybodysEntries),
    ...games.flatMap(playersEntries),
  ]);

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
      daily: dateMet(game),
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
  await addToDays(transaction, counted, await readVisits(transaction, counted));
  await tally(transaction, terms, counted);
  await addTimes(transaction, counted);
  await writeRows(transaction, 'REPLACE', 'Participant', games.flatMap(participantsOf));
}

/** Adds one player's side of games that are in everybody's totals already, but not yet theirs. */
export async function fileUnder(
  transaction: Connection,
  terms: Terms,
  playerId: string,
  games: StoredGame[],
): Promise<void> {
  const theirs = games.map((game) => ({ ...game, players: [playerId] }));
  const counted = theirs.filter(({ heldUntil }) => heldUntil === null);
  await addPlayerToDays(transaction, playerId, theirs);
  await addEntries(transaction, terms, counted.flatMap(playersEntries));
  await addTimes(transaction, counted, []);
  await writeRows(transaction, 'REPLACE', 'Participant', theirs.flatMap(participantsOf));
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
