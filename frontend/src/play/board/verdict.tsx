import { creditFor, licenceUrl, meaningOf, type Explained } from '@reverse-hangman/shared/credit';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Confetti } from '../../ui/confetti';
import { Written } from '../letters/marked-letter';
import styles from './verdict.module.css';

/** Goes with a meaning wherever it is shown. Its links leave the game open. */
export function Credit({ of, language }: { of: Explained; language: Language }): ReactNode {
  const { t } = useTranslation();
  const credit = creditFor(of, language);
  if (!credit) return null;
  return (
    <small className={styles.credit}>
      <a href={credit.url} target="_blank" rel="noreferrer">
        {t('dictionaries.credit', { source: credit.source })}
      </a>
      {', '}
      <a href={licenceUrl} target="_blank" rel="noreferrer license">
        {credit.licence}
      </a>
    </small>
  );
}

interface VerdictProps extends Explained {
  stamp: string;
  tone: 'bad' | 'good' | 'glorious';
  word: string;
  language: Language;
}

/** How a round ended, stamped above the word and its meaning, if one is known. A party keeps its word back. */
export function Verdict({ stamp, tone, language, ...round }: VerdictProps): ReactNode {
  const word = round.written ?? round.word;
  const meaning = meaningOf(round);
  return (
    <div className={styles.verdict}>
      {tone === 'glorious' && <Confetti />}
      <h2 data-tone={tone}>{stamp}</h2>
      {word && (
        <div className={styles.note}>
          <dfn data-long={word.length > 20} data-noted={word.length > limits.wordLength}>
            <Written language={language}>{word}</Written>
          </dfn>
          {meaning && <p dir="auto">{meaning}</p>}
          <Credit of={round} language={language} />
        </div>
      )}
    </div>
  );
}
