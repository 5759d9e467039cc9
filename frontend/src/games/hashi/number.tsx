import { spacedNumber } from '@reverse-hangman/shared/games/hashi/notation/board-number';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './share.module.css';

type Named = Pick<ViewOf<'hashi'>, 'boardId' | 'number'>;

/** By its number where it has one, so that whoever follows the link has the number too. */
export const boardPath = ({ number, boardId }: Named): string =>
  `/hashi/board/${number ?? boardId ?? ''}`;

export const boardLink = (view: Named): string =>
  new URL(`.${boardPath(view)}`, document.baseURI).href;

export function BoardNumber({ number }: Pick<Named, 'number'>): ReactNode {
  const { t } = useTranslation();
  if (!number) return null;
  return (
    <p className={styles.number}>{t('hashi.number.named', { number: spacedNumber(number) })}</p>
  );
}
