import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { Written } from '../../../play/letters/written';
import styles from './report.module.css';

interface WordListProps {
  lead: string;
  words: string[];
  language: Language;
}

/** A few words, after the sentence that brings them in. */
export function WordList({ lead, words, language }: WordListProps): ReactNode {
  return (
    <p className={styles.words}>
      {lead}{' '}
      <b>
        <Written language={language}>{words.join(', ')}</Written>
      </b>
    </p>
  );
}
