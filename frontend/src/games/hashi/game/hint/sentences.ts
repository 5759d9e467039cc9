import { at } from '@reverse-hangman/shared/games/hashi/board';
import { claimText, placeOf } from '@reverse-hangman/shared/games/hashi/hint-text';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { TFunction } from 'i18next';
import type { Impasse, Point } from './points';

function consequence(t: TFunction, layout: Layout, { kind, islands, forced }: Impasse): string {
  const end =
    kind === 'starved'
      ? t('hashi.hint.starved', placeOf({ t }, layout, at(islands, 0)))
      : t('hashi.hint.closedOff', { islands: islands.length });
  const count = new Set(forced.map(([pair]) => pair)).size;
  return count === 0 ? end : `${t('hashi.hint.forced', { count })} ${end}`;
}

/** Why a point holds, for the position that the hint was asked in. */
export const sentenceOf = (t: TFunction, layout: Layout, counts: Counts, point: Point): string =>
  [
    point.follows && t('hashi.hint.follows'),
    claimText({ t }, layout, counts, point),
    point.impasse && consequence(t, layout, point.impasse),
  ]
    .filter(Boolean)
    .join(' ');
