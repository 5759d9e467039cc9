import { meaningOf } from '@reverse-hangman/shared/credit';
import type { CSSProperties, ReactNode } from 'react';
import { Credit } from '../../../play/board/verdict';
import { Written } from '../../../play/letters/marked-letter';
import styles from './parts.module.css';
import type { Party } from './party';

/** The word that has just been revealed, with its article. Hashi has none. */
export function revealedIn({ words, language, party }: Party): string | undefined {
  const word = words.find(({ number }) => number === party.number);
  if (!word || !language) return undefined;
  return word.written ?? [word.article, word.word].filter(Boolean).join(' ');
}

/** The revealed word and what it means, on a note as large as the font around it. */
export function Meaning({ party }: { party: Party }): ReactNode {
  const word = party.words.find(({ number }) => number === party.party.number);
  const written = revealedIn(party);
  if (!word || !written || !party.language) return null;
  const meaning = meaningOf(word);

  return (
    <div className={styles.meaning}>
      <dfn style={{ '--letters': written.length } as CSSProperties}>
        <Written language={party.language}>{written}</Written>
      </dfn>
      {meaning && (
        <p dir="auto" data-long={meaning.length > 110}>
          {meaning}
        </p>
      )}
      <Credit of={word} language={party.language} />
    </div>
  );
}
