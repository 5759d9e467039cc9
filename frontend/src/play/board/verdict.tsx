import { meaningOf, type Explained } from '@reverse-hangman/shared/credit';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { Written } from '../letters/written';
import { Confetti } from '../../ui/confetti';
import { Credit } from './credit';
import styles from './verdict.module.css';

interface VerdictProps extends Explained {
  stamp: string;
  tone: 'bad' | 'good' | 'glorious';
  word: string;
  language: Language;
}

/** How a round ended, stamped above the word and its meaning, if one is known. */
export function Verdict({
  stamp,
  tone,
  word,
  definition,
  credit,
  language,
}: VerdictProps): ReactNode {
  const meaning = meaningOf({ definition });
  return (
    <div className={styles.verdict}>
      {tone === 'glorious' && <Confetti />}
      <h2 data-tone={tone}>{stamp}</h2>
      <div className={styles.note}>
        <dfn data-long={word.length > 20}>
          <Written language={language}>{word}</Written>
        </dfn>
        {meaning && <p>{meaning}</p>}
        <Credit of={{ word, definition, credit }} language={language} />
      </div>
    </div>
  );
}
