import { at } from '@reverse-hangman/shared/games/hashi/board';
import { otherEnd, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { needsOf, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { TFunction } from 'i18next';
import { directionOf } from '../../board/input/directions';
import { endNames } from '../../board/narration';
import type { Impasse, Point } from './points';

function islandFacts({ islands }: Layout, island: number): Record<'n' | 'row' | 'column', number> {
  const { x, y, n } = at(islands, island);
  return { n, row: y + 1, column: x + 1 };
}

function consequence(t: TFunction, layout: Layout, { kind, islands, forced }: Impasse): string {
  const end =
    kind === 'starved'
      ? t('hashi.hint.starved', islandFacts(layout, at(islands, 0)))
      : t('hashi.hint.closedOff', { islands: islands.length });
  const count = new Set(forced.map(([pair]) => pair)).size;
  return count === 0 ? end : `${t('hashi.hint.forced', { count })} ${end}`;
}

function islandRule(
  t: TFunction,
  layout: Layout,
  counts: Counts,
  point: Point,
  island: number,
): string {
  const facts = islandFacts(layout, island);
  const need = at(needsOf(layout, counts), island);
  const bridges = point.pairs.map(([pair, count]) =>
    t('hashi.hint.leaving', {
      count,
      n: at(layout.islands, otherEnd(at(layout.pairs, pair), island)).n,
      way: t(`hashi.hint.ways.${directionOf(layout, island, pair)}`),
    }),
  );
  if (point.reason === 'fill') return t('hashi.hint.fill', { ...facts, count: need, bridges });
  if (bridges.length > 1) return t('hashi.hint.spare', { ...facts, need, open: need + 1, bridges });
  return t('hashi.hint.share', { ...facts, rest: facts.n - at(point.pairs, 0)[1], bridges });
}

function claimOf(t: TFunction, layout: Layout, counts: Counts, point: Point): string {
  const [pair, count] = at(point.pairs, 0);
  const ends = endNames(t, layout, pair);
  switch (point.reason) {
    case 'mistake':
      return t(count === 0 ? 'hashi.hint.mistake' : 'hashi.hint.oneTooMany', ends);
    case 'wrong-mark':
      return t('hashi.hint.wrongMark', ends);
    case 'ruled-out':
      return t(count === 0 ? 'hashi.hint.noBridge' : 'hashi.hint.noSecond', ends);
    case 'needed':
      return t('hashi.hint.needed', { ...ends, count });
    case 'search':
      return t('hashi.hint.search', { ...ends, count });
    case 'fill':
    case 'share':
      return islandRule(t, layout, counts, point, point.island ?? at(layout.pairs, pair).from);
  }
}

/** Why a point holds, for the position that the hint was asked in. */
export const sentenceOf = (t: TFunction, layout: Layout, counts: Counts, point: Point): string =>
  [
    point.follows && t('hashi.hint.follows'),
    claimOf(t, layout, counts, point),
    point.impasse && consequence(t, layout, point.impasse),
  ]
    .filter(Boolean)
    .join(' ');
