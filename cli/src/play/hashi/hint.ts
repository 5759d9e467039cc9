import type { DeadEnd, HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import { at, type Bridge, type Point } from '@reverse-hangman/shared/games/hashi/board';
import { islandAt, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { needsOf, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { Translate } from '../texts';
import { cellName, columnName, spanName } from './cells';

/** As it would be typed. */
const moveName = (bridge: Bridge): string => `${spanName(bridge)} ${bridge.count}`;

/** Why a hint holds in the position that it was asked in, and what Enter will do. */
export function hintText(t: Translate, layout: Layout, counts: Counts, hint: HashiHint): string {
  const { reason, island, bridges, deadEnd, ruledOut } = hint;
  const { from, to, count } = at(bridges, 0);
  const pair = { from: cellName(from), to: cellName(to), count };

  const indexOf = (point: Point): number => islandAt(layout, point) ?? -1;
  const facts = (point: Point): Record<'n' | 'row' | 'column', number | string> => ({
    n: at(layout.islands, indexOf(point)).n,
    row: point[1] + 1,
    column: columnName(point[0]),
  });

  function islandRule(centre: Point): string {
    const need = at(needsOf(layout, counts), indexOf(centre));
    const leaving = bridges.map((bridge) => {
      const isFirst = indexOf(bridge.from) === indexOf(centre);
      const ways = bridge.from[1] === bridge.to[1] ? ['left', 'right'] : ['up', 'down'];
      return t('hashi.hint.leaving', {
        count: bridge.count,
        n: facts(isFirst ? bridge.to : bridge.from).n,
        way: t(`hashi.hint.ways.${at(ways, Number(isFirst))}`),
      });
    });
    const values = { ...facts(centre), bridges: leaving };
    if (reason === 'fill') return t('hashi.hint.fill', { ...values, count: need });
    if (bridges.length > 1) return t('hashi.hint.spare', { ...values, need, open: need + 1 });
    return t('hashi.hint.share', { ...values, rest: Number(values.n) - count });
  }

  function claim(): string {
    if (reason === 'mistake')
      return t(count ? 'hashi.hint.oneTooMany' : 'hashi.hint.mistake', pair);
    if (reason === 'wrong-mark') return t('hashi.hint.wrongMark', pair);
    if (reason === 'fill' || reason === 'share') return islandRule(island ?? from);
    return t(`hashi.hint.${reason}`, pair);
  }

  const outcome = ({ kind, islands }: DeadEnd): string =>
    t(`terminal.hashi.deadEnd.${kind}`, {
      cell: cellName(at(islands, 0)),
      islands: islands.length,
    });

  const premises = ruledOut.map((span) => moveName({ ...span, count: span.most + 1 }));
  return [
    premises.length > 0 && t('terminal.hashi.ruledOut', { moves: premises }),
    claim(),
    deadEnd && outcome(deadEnd),
    t('terminal.hashi.takeHint', { moves: bridges.map(moveName) }),
  ]
    .filter(Boolean)
    .join(' ');
}
