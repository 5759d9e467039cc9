// What the statistics share. Everybody's figures come from the totals, and from the games at the ends
// of a range. A player's come from that player's own rows.
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type { Archive } from '../games/archive';
import { among, during, type Selection, type Span } from '../games/selection';

/** A condition on Game, Seat or Round. */
export type Rows = Selection['columns'] &
  ReturnType<typeof during> & { counted: true; withBot?: false };

const countedDuring = ({ columns }: Selection, span: Span): Rows => ({
  ...columns,
  ...during(span),
  counted: true,
});

/** The rows of everybody's figures. */
export const rowsDuring = (selection: Selection, span: Span): Rows => ({
  ...countedDuring(selection, span),
  withBot: false,
});

/** Under a `player` filter, games with bots count too, and an unlisted one for that player alone. */
export function rowsOfPlayer(selection: Selection): Rows[] {
  const { span, player, callerId, meetings } = selection;
  const listed = player === callerId ? undefined : true;
  return among(meetings).map((games) => ({ ...countedDuring(selection, span), listed, ...games }));
}

export type Listing<Item> = (
  archive: Archive,
  selection: Selection,
  query: PageQuery,
) => Promise<Page<Item>>;

export const byName = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
