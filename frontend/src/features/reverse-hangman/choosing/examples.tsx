import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './word-form.module.css';

const shown = 4;

interface ExamplesProps {
  /** Each of a match's first turns as wordmaster brings other words. */
  turn: number;
  onPick: (word: string) => void;
}

export function Examples({ turn, onPick }: ExamplesProps): ReactNode {
  const { t } = useTranslation();
  const words = t('choosing.words').split(' ');
  const first = (turn * shown) % words.length;
  return (
    <div role="group" aria-label={t('choosing.examples')} className={styles.examples}>
      <p aria-hidden>{t('choosing.examples')}</p>
      {words.slice(first, first + shown).map((word) => (
        <button key={word} type="button" onClick={() => onPick(word)}>
          {word}
        </button>
      ))}
    </div>
  );
}
