import type { StatsQuery } from '@reverse-hangman/shared/contracts/stats';
import { andEquals, sql, type Sql } from '../database/sql';
import { within } from '../games/filters';
import { spanOf, type Span } from '../games/span';

/** The games that a question is about. */
export interface Selection {
  kind: string;
  dictionary: string | undefined;
  player: string | undefined;
  listedOnly: boolean;
  span: Span;
}

/** Every game counts in the totals. Under a `player` filter, an unlisted one counts for them alone. */
export const selectionOf = (
  query: Omit<StatsQuery, 'limit'>,
  callerId: string | undefined,
): Selection => ({
  kind: query.kind,
  dictionary: query.dictionary,
  player: query.player,
  listedOnly: query.player !== undefined && query.player !== callerId,
  span: spanOf(query),
});

/** The Participant rows of a selection, to follow `FROM`. */
export const participantsIn = ({
  kind,
  dictionary,
  player,
  listedOnly,
  span,
}: Selection): Sql => sql`
  Participant WHERE ${within('finishedAt', span)} AND kind = ${kind} AND counted = 1
  ${andEquals('playerId', player)} ${andEquals('dictionary', dictionary)}
  ${andEquals('listed', listedOnly || undefined)}`;
