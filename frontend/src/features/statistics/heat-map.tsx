import type { FirstLetterStat } from '@reverse-hangman/shared/contracts/stats';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asPercent, totalOf } from '../../ui/charts/figures';
import { columnsOf, keyRows } from '../../play/letters/key-rows';
import { capital } from '../../play/letters/writing';
import styles from './heat-map.module.css';

const shades = [1, 2, 3, 4];

interface HeatMapProps {
  language: Language;
  stats: FirstLetterStat[];
}

/** The keyboard, each key shaded by how often it was used, with its share written on it. */
export function HeatMap({ language, stats }: HeatMapProps): ReactNode {
  const { t } = useTranslation();
  const rows = keyRows(language);
  const counts = new Map(stats.map(({ letter, count }) => [letter, count]));
  const [total, most] = [totalOf(stats), Math.max(...counts.values())];
  // The square root keeps one favourite from washing out all the other keys.
  const shadeOf = (count: number): number => Math.ceil(Math.sqrt(count / most) * shades.length);
  const shareOf = (count: number): string =>
    count / total < 0.01 ? t('statistics.firstLetters.trace') : asPercent(t, count / total);

  return (
    <div className={styles.map} style={{ '--columns': columnsOf(rows) } as CSSProperties}>
      {rows.map((row) => (
        <div key={row[0]} lang={language}>
          {row.map((letter) => {
            const count = counts.get(letter) ?? 0;
            return (
              <span key={letter} data-shade={shadeOf(count)}>
                {capital(letter, language)}
                <small>{count > 0 && shareOf(count)}</small>
              </span>
            );
          })}
        </div>
      ))}
      <p>
        {t('statistics.firstLetters.seldom')}
        {shades.map((shade) => (
          <i key={shade} data-shade={shade} />
        ))}
        {t('statistics.firstLetters.often')}
      </p>
    </div>
  );
}
