import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf } from '../../../board/marks';
import { spellGuesses } from '../../../board/spelling';
import { MarkedLetter } from '../../../letters/marked-letter';
import type { HangmanView } from '../game/game';
import styles from './board.module.css';
import { Markers } from './markers';

/** The used letters in their order, where a keyboard would only be in the way. */
export function Tried({ view }: { view: HangmanView }): ReactNode {
  const { t } = useTranslation();
  const { language } = view;
  const marks = marksOf(view);
  return (
    <Markers>
      <p
        role="img"
        aria-label={spellGuesses(t, marks, language)}
        aria-hidden={marks.size === 0}
        dir={alphabetOf(language).direction}
        className={styles.tried}
        data-many={marks.size > 12}
      >
        {[...marks].map(([letter, mark]) => (
          <MarkedLetter key={letter} letter={letter} language={language} mark={mark} />
        ))}
      </p>
    </Markers>
  );
}
