import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asNumber } from '../../ui/charts/figures';
import { languageName } from '../../play/dictionaries/names';
import { Written } from '../../play/letters/written';
import { Suits } from './suits';
import styles from './word-lists.module.css';

/** What was taken from a file, and what was not. */
export function Reading({ preview }: { preview: ListPreview }): ReactNode {
  const { t, i18n } = useTranslation();
  const { wordCount, duplicates, skipped, skippedBy, examples, language } = preview;
  const tally = [
    ['taken', wordCount],
    ['duplicates', duplicates],
    ['skipped', skipped],
  ] as const;

  return (
    <>
      <ul aria-live="polite" className={styles.tally}>
        {tally.map(([name, count]) => (
          <li key={name} data-figure={count > 0 && name}>
            <b>{asNumber(t, count)}</b> {t(`lists.tally.${name}`, { count })}
          </li>
        ))}
      </ul>
      {examples.length > 0 && (
        <p className={styles.examples}>
          <Written language={language}>
            {[...examples, ...(wordCount > examples.length ? ['…'] : [])].join(', ')}
          </Written>
        </p>
      )}
      <Suits suits={preview.suits} />
      {skippedBy.map(({ reason, count, examples: lines }) => (
        <div key={reason} className={styles.skips}>
          <h3>
            {t(`lists.skips.${reason}`, {
              language: languageName(language, i18n.language),
              most: limits.wordLength,
            })}{' '}
            <small>{t('statistics.words.times', { count })}</small>
          </h3>
          <ul>
            {lines.map(({ line, text }, index) => (
              <li key={index}>
                <small>{t('lists.line', { line })}</small> <bdi>{text}</bdi>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
