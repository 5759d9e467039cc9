import { alphabetOf, type Language, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedLetter, type Mark } from '../letters/marked-letter';
import { spellGuesses } from './spelling';

interface GuessRowProps extends ComponentProps<'p'> {
  marks: Map<Letter, Mark>;
  language: Language;
}

/** The guessed letters in their order, each with its mark. */
export function GuessRow({ marks, language, ...props }: GuessRowProps): ReactNode {
  const { t } = useTranslation();
  return (
    <p
      role="img"
      aria-label={spellGuesses(t, marks, language)}
      aria-hidden={marks.size === 0}
      dir={alphabetOf(language).direction}
      {...props}
    >
      {[...marks].map(([letter, mark]) => (
        <MarkedLetter key={letter} letter={letter} language={language} mark={mark} />
      ))}
    </p>
  );
}
