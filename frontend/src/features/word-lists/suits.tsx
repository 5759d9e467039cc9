import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { defaultMinLength } from '@reverse-hangman/shared/games/ghost/terms';
import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { wordGames } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './word-lists.module.css';

/** How many of a list's words each game can use. */
export function Suits({ suits }: Pick<Dictionary, 'suits'>): ReactNode {
  const { t } = useTranslation();
  return wordGames.map((kind) => (
    <p key={kind} className={styles.suits} data-none={suits[kind] === 0}>
      <strong>{t('lists.suits', { count: suits[kind], kind: t(`kinds.${kind}`) })}</strong>{' '}
      {t(`lists.needs.${kind}`, { ...distinctLetterRange, minLength: defaultMinLength })}
    </p>
  ));
}
