// A board in words.
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { directionOf, type Direction } from '@reverse-hangman/shared/games/hashi/directions';
import { endNames } from '@reverse-hangman/shared/games/hashi/hint-text';
import { otherEnd, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { crossedBy, groupsOf } from '@reverse-hangman/shared/games/hashi/position';
import type { TFunction } from 'i18next';
import type { Change } from '../editor/editor';
import { finishedBy, standingsOf, type Standing } from './standing';
import { heldBy, marked, type Position } from './steps';

const holdings = ['none', 'one', 'two'] as const;
type Holding = (typeof holdings)[number] | 'marked' | 'crossed';

export interface Surroundings {
  standing: Standing;
  has: number;
  neighbours: { way: Direction; n: number; holding: Holding }[];
}

function holdingOf(layout: Layout, position: Position, pair: number): Holding {
  const holds = heldBy(position, pair);
  if (holds === marked) return 'marked';
  return crossedBy(layout, position.counts, pair) === undefined ? at(holdings, holds) : 'crossed';
}

/** By island. */
export const surroundingsOf = (layout: Layout, position: Position): Surroundings[] =>
  standingsOf(layout, position.counts).map((standing, island) => ({
    standing,
    has: at(layout.pairsAt, island).reduce((sum, pair) => sum + at(position.counts, pair), 0),
    neighbours: at(layout.pairsAt, island).map((pair) => ({
      way: directionOf(layout, island, pair),
      n: at(layout.islands, otherEnd(at(layout.pairs, pair), island)).n,
      holding: holdingOf(layout, position, pair),
    })),
  }));

export function islandName(
  t: TFunction,
  { islands }: Layout,
  island: number,
  { standing, has, neighbours }: Surroundings,
): string {
  const { x, y, n } = at(islands, island);
  return [
    t(`hashi.board.island.${standing}`, { n, has, row: y + 1, column: x + 1 }),
    ...neighbours.map(({ way, holding, ...other }) =>
      t(`hashi.board.neighbour.${holding}`, { way: t(`hashi.board.ways.${way}`), n: other.n }),
    ),
  ].join(' ');
}

/** What is plainly wrong with a position, or that it is solved. */
export function verdictOn(
  t: TFunction,
  layout: Layout,
  { counts }: Position,
): { text: string; isGood: boolean } | null {
  const standings = standingsOf(layout, counts);
  const count = (wanted: Standing): number => standings.filter((each) => each === wanted).length;
  const bad = (text: string): { text: string; isGood: boolean } => ({ text, isGood: false });

  if (count('overfull') > 0) return bad(t('hashi.board.overfull', { count: count('overfull') }));
  if (count('open') > 0)
    return count('closed-off') > 0
      ? bad(t('hashi.board.closedOff', { islands: count('closed-off') }))
      : null;
  const parts = groupsOf(layout, counts).length;
  if (parts > 1) return bad(t('hashi.board.inParts', { parts }));
  return { text: t('hashi.board.solved'), isGood: true };
}

export function changeText(t: TFunction, layout: Layout, change: Change): string {
  const { step } = change;
  if (step.length > 1) return t('hashi.board.changed', { places: step.length });
  const [pair, holds] = at(step, 0);
  const holding = holds === marked ? 'marked' : at(holdings, holds);
  return [
    t(`hashi.board.now.${holding}`, endNames({ t }, layout, pair)),
    ...finishedBy(layout, change).map((island) =>
      t('hashi.board.finished', { n: at(layout.islands, island).n }),
    ),
  ].join(' ');
}
