import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { Doodle } from '../../ui/icon';
import styles from './marked-letter.module.css';
import { capital } from './writing';

/** Text in the language of the words, amid that of the interface. */
export function Written({
  language,
  children,
}: {
  language: Language;
  children: ReactNode;
}): ReactNode {
  return (
    <bdi lang={language} dir={alphabetOf(language).direction}>
      {children}
    </bdi>
  );
}

/** A safe letter is struck through and a hit is circled, so colour is never the only sign. */
export type Mark = 'safe' | 'hit';

const strokes: Record<Mark, string> = {
  safe: 'M4 29Q18 22 36 11',
  hit: 'M27 4C13-1 1 9 2 22s15 18 26 14S42 14 31 7Q25 3 17 5',
};

interface MarkedLetterProps {
  letter: string;
  language: Language;
  mark: Mark | undefined;
}

export function MarkedLetter({ letter, language, mark }: MarkedLetterProps): ReactNode {
  return (
    <span lang={language} className={styles.letter} data-mark={mark}>
      {capital(letter, language)}
      {mark && (
        <Doodle viewBox="0 0 40 40">
          <path d={strokes[mark]} pathLength={1} />
        </Doodle>
      )}
    </span>
  );
}
