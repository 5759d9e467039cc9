import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asNumber } from '../../ui/charts/figures';
import { Drawer } from '../../ui/options';
import type { Tally } from './edits';
import styles from './word-lists.module.css';
import { useSkipText } from './played';

export function Figures({ tally }: { tally: Tally }): ReactNode {
  const { t } = useTranslation();
  const figures = [
    ['taken', tally.wordCount],
    ['duplicates', tally.duplicates],
    ['skipped', tally.skipped],
  ] as const;

  return (
    <ul aria-live="polite" aria-atomic className={styles.tally}>
      {figures.map(([name, count]) => (
        <li key={name} data-figure={count > 0 && name}>
          <b>{asNumber(t, count)}</b> {t(`lists.tally.${name}`, { count })}
        </li>
      ))}
    </ul>
  );
}

/** Of the whole file, which may have more rows and more sheets than the grid. */
export function Skips({ preview }: { preview: ListPreview }): ReactNode {
  const { t } = useTranslation();
  const skipText = useSkipText(preview.language);
  if (preview.skippedBy.length === 0) return null;

  return (
    <Drawer title={t('lists.allSkips')}>
      {preview.skippedBy.map(({ reason, count, examples }) => (
        <div key={reason} className={styles.skips}>
          <p>
            {skipText(reason)} <small>{t('statistics.words.times', { count })}</small>
          </p>
          <ul>
            {examples.map(({ line, text }, index) => (
              <li key={index}>
                <small>{t('lists.line', { line })}</small> <bdi>{text}</bdi>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Drawer>
  );
}
