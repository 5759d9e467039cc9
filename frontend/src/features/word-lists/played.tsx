import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import type { PlayedWord } from '@reverse-hangman/shared/played-word';
import type { SkipReason } from '@reverse-hangman/shared/word-lists';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { languageName } from '../../play/dictionaries/names';
import { Written } from '../../play/letters/marked-letter';
import styles from './entries.module.css';

interface PlayedProps {
  word: Pick<PlayedWord, 'spelling' | 'article'>;
  /** The entry that it is the word of. */
  text: string;
  language: Language;
}

/** A word as a round has it: the article stands beside the letters that are guessed. */
export function Played({ word: { spelling, article }, text, language }: PlayedProps): ReactNode {
  // With its capitals, or a German noun would look misspelt.
  const start = text.toLocaleLowerCase(language).indexOf(spelling);
  const written = text.slice(start, start + spelling.length);
  return (
    <span className={styles.played}>
      <Written language={language}>
        {article && <small>{article} </small>}
        {written.toLocaleLowerCase(language) === spelling ? written : spelling}
      </Written>
    </span>
  );
}

export function useSkipText(language: Language): (reason: SkipReason) => string {
  const { t, i18n } = useTranslation();
  const facts = { language: languageName(language, i18n.language), most: limits.wordLength };
  return (reason) => t(`lists.skips.${reason}`, facts);
}
