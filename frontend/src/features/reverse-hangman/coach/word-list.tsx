import type { ReactNode } from 'react';
import styles from './report.module.css';

/** A few words, after the sentence that brings them in. */
export function WordList({ lead, words }: { lead: string; words: string[] }): ReactNode {
  return (
    <p className={styles.words}>
      {lead} <b>{words.join(', ')}</b>
    </p>
  );
}
