// What the website and the terminal say of a hint.
import { at, type Bridge } from './board';
import type { HashiHint } from './contract';
import { directionOf, type Direction } from './directions';
import { otherEnd, pairOf, type Layout } from './layout';
import { needsOf, type Counts } from './position';

type OfIsland = 'fill' | 'spare' | 'share' | 'leaving' | `ways.${Direction}`;
type OfFault = 'mistake' | 'oneTooMany' | 'wrongMark';
type OfPair = 'noBridge' | 'noSecond' | 'needed' | 'search';

export interface Wording {
  t: (
    key: 'hashi.board.place' | `hashi.hint.${OfIsland | OfFault | OfPair}`,
    values?: Record<string, unknown>,
  ) => string;
  /** For a board whose columns have letters, so that a cell has a short name such as a3. */
  columnName?: (x: number) => string;
}

export interface Claim {
  reason: HashiHint['reason'] | 'ruled-out';
  island: number | undefined;
  /** What the pairs come to. For one that is ruled out, the most that it can have. */
  pairs: readonly (readonly [pair: number, count: number])[];
}

export const pairsOf = (layout: Layout, bridges: Bridge[]): Claim['pairs'] =>
  bridges.flatMap((bridge) => {
    const pair = pairOf(layout, bridge);
    return pair === undefined ? [] : [[pair, bridge.count] as const];
  });

/** The values for "the 3 in row 1, column 5". */
export function placeOf(
  { columnName }: Wording,
  { islands }: Layout,
  island: number,
): { n: number; row: number; column: number | string } {
  const { x, y, n } = at(islands, island);
  return { n, row: y + 1, column: columnName?.(x) ?? x + 1 };
}

export function endNames(
  wording: Wording,
  layout: Layout,
  pair: number,
): Record<'from' | 'to', string> {
  function nameOf(island: number): string {
    const place = placeOf(wording, layout, island);
    return wording.columnName
      ? `${place.column}${place.row}`
      : wording.t('hashi.board.place', place);
  }
  const { from, to } = at(layout.pairs, pair);
  return { from: nameOf(from), to: nameOf(to) };
}

/** What a claim says, for the position that the hint was asked in. */
export function claimText(wording: Wording, layout: Layout, counts: Counts, claim: Claim): string {
  const { t } = wording;
  const [pair, count] = at(claim.pairs, 0);
  const ends = endNames(wording, layout, pair);

  function islandRule(island: number): string {
    const need = at(needsOf(layout, counts), island);
    const bridges = claim.pairs.map(([one, wanted]) =>
      t('hashi.hint.leaving', {
        count: wanted,
        n: at(layout.islands, otherEnd(at(layout.pairs, one), island)).n,
        way: t(`hashi.hint.ways.${directionOf(layout, island, one)}`),
      }),
    );
    const values = { ...placeOf(wording, layout, island), bridges };
    if (claim.reason === 'fill') return t('hashi.hint.fill', { ...values, count: need });
    if (bridges.length > 1) return t('hashi.hint.spare', { ...values, need, open: need + 1 });
    return t('hashi.hint.share', { ...values, rest: values.n - count });
  }

  switch (claim.reason) {
    case 'mistake':
      return t(count === 0 ? 'hashi.hint.mistake' : 'hashi.hint.oneTooMany', ends);
    case 'wrong-mark':
      return t('hashi.hint.wrongMark', ends);
    case 'ruled-out':
      return t(count === 0 ? 'hashi.hint.noBridge' : 'hashi.hint.noSecond', ends);
    case 'needed':
    case 'search':
      return t(`hashi.hint.${claim.reason}`, { ...ends, count });
    case 'fill':
    case 'share':
      return islandRule(claim.island ?? at(layout.pairs, pair).from);
  }
}
