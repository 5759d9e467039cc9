import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';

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
