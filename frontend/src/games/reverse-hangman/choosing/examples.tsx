import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import examples from './examples.json' with { type: 'json' };
import styles from './word-form.module.css';

const shown = 4;
const byDictionary: Partial<Record<string, string>> = examples;

interface ExamplesProps {
  /** Each of a match's first turns as wordmaster brings other words. */
  turn: number;
  /** A bundled one's id. */
  dictionary: string;
  language: Language;
  onPick: (word: string) => void;
}

export default function Examples({ turn, dictionary, language, onPick }: ExamplesProps): ReactNode {
  const { t } = useTranslation();
  const words = byDictionary[dictionary]?.split(' ');
  if (!words) return null;
  const first = (turn * shown) % words.length;
  return (
    <div role="group" aria-label={t('choosing.examples')} className={styles.examples}>
      <p aria-hidden>{t('choosing.examples')}</p>
      {words.slice(first, first + shown).map((word) => (
        <button key={word} type="button" lang={language} onClick={() => onPick(word)}>
          {word}
        </button>
      ))}
    </div>
  );
}
