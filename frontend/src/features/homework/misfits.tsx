import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Written } from '../../play/letters/marked-letter';
import { Button } from '../../ui/button';
import styles from './form.module.css';
import { suits, type Source } from './selection';
import { useEntries } from './use-entries';

interface MisfitsProps {
  source: Source;
  onHangman: () => void;
}

/** Names the words that the game cannot take, as far as the start of a long list has them. */
export function Misfits({ source, onHangman }: MisfitsProps): ReactNode {
  const { t } = useTranslation();
  const { list, kind } = source;
  const named = useEntries(list).data?.filter((entry) => !suits(source, entry)) ?? [];
  const count = Math.max(list.wordCount - list.suits[kind], named.length);
  if (count === 0) return null;

  return (
    <div className={styles.misfits}>
      <p role="status">
        <strong>{t('homework.misfits.title', { count, kind: t(`kinds.${kind}`) })}</strong>{' '}
        {t(`lists.needs.${kind}`, { ...distinctLetterRange })}
      </p>
      {named.length > 0 && (
        <ul aria-label={t('homework.misfits.list')}>
          {named.map(({ text }) => (
            <li key={text}>
              <Written language={list.language}>{text}</Written>
            </li>
          ))}
          {count > named.length && (
            <li data-more>{t('homework.misfits.more', { number: count - named.length })}</li>
          )}
        </ul>
      )}
      {list.suits.hangman > list.suits[kind] && (
        <Button onClick={onHangman}>{t('homework.misfits.hangman')}</Button>
      )}
    </div>
  );
}
