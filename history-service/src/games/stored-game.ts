import type { GameRecord, GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { NewRow, Numeric } from '../database/sql';
import { pack, unpack } from '@reverse-hangman/shared/node/packing';
import { withoutNegativeTimes } from './credible';

/** What the statistics need of a game, beyond its summary. */
export interface Facts extends Pick<GameRecord, 'dictionary' | 'rounds' | 'solves' | 'tooFast'> {
  /** The ids of its players, but for those who have deleted their accounts. */
  players: string[];
}

/** A finished game without its replay. Every rollup can be made again from these. */
export interface StoredGame extends Facts {
  summary: GameSummary;
  finishedAt: number;
  listed: boolean;
  /** For a daily challenge that is in no statistics yet: when it closes. */
  heldUntil: number | null;
}

export interface WholeGame extends StoredGame {
  /** Packed. */
  replay: Uint8Array;
}

export interface GameRow {
  finishedAt: Numeric;
  id: string;
  kind: string;
  listed: Numeric;
  heldUntil: Numeric | null;
  summary: string;
  facts: Uint8Array;
}

export const summaryOf = ({ summary }: Pick<GameRow, 'summary'>): GameSummary =>
  withoutNegativeTimes(JSON.parse(summary) as GameSummary);

export const parseGameRow = (row: GameRow): StoredGame => ({
  ...(unpack(row.facts) as Facts),
  summary: summaryOf(row),
  finishedAt: Number(row.finishedAt),
  listed: Boolean(row.listed),
  heldUntil: row.heldUntil === null ? null : Number(row.heldUntil),
});

export const makeGameRow = (game: StoredGame): NewRow => ({
  finishedAt: game.finishedAt,
  id: game.summary.id,
  kind: game.summary.kind,
  listed: game.listed,
  heldUntil: game.heldUntil,
  summary: JSON.stringify(game.summary),
  facts: pack({
    players: game.players,
    dictionary: game.dictionary,
    rounds: game.rounds,
    solves: game.solves,
    tooFast: game.tooFast,
  } satisfies Facts),
});

export const makeReplayRow = ({ finishedAt, summary, replay }: WholeGame): NewRow => ({
  finishedAt,
  gameId: summary.id,
  replay,
});
