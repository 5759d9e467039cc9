import type { FirstLetterStat } from '@reverse-hangman/shared/contracts/stats';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asPercent, totalOf } from '../../charts/figures';
import { keyRows } from '../../letters/key-rows';
import styles from './heat-map.module.css';

const shades = [1, 2, 3, 4];

interface HeatMapProps {
  letters: Letter[];
  stats: FirstLetterStat[];
}

/** The keyboard, each key shaded by how often it was used, with its share written on it. */
export function HeatMap({ letters, stats }: HeatMapProps): ReactNode {
  const { t } = useTranslation();
  const counts = new Map(stats.map(({ letter, count }) => [letter, count]));
  const [total, most] = [totalOf(stats), Math.max(...counts.values())];
  // The square root keeps one favourite from washing out all the other keys.
  const shadeOf = (count: number): number => Math.ceil(Math.sqrt(count / most) * shades.length);
  const shareOf = (count: number): string =>
    count / total < 0.01 ? t('statistics.firstLetters.trace') : asPercent(t, count / total);

  return (
    <div className={styles.map}>
      {keyRows({ letters: [...new Set([...letters, ...counts.keys()])] }).map((row) => (
        <div key={row[0]}>
          {row.map((letter) => {
            const count = counts.get(letter) ?? 0;
            return (
              <span key={letter} data-shade={shadeOf(count)}>
                {letter}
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
