import type { Leads } from '@reverse-hangman/shared/contracts/wording';
import {
  alphabetOf,
  type Alphabet,
  type Language,
  type Letter,
} from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doodle } from '../../ui/icon';
import { MarkedLetter, type Mark } from '../letters/marked-letter';
import { capital, withFinalForms } from '../letters/writing';
import { spellGuesses, spellOut, type Pattern } from './marks';
import styles from './word.module.css';

const heart = 'M12 21C5 16 1 12 2 7.5 3 2.5 10 2 12 8c2.5-6.5 10-5.5 10 0 0 5-5 9-10 13Z';
const crack = 'M12 8l-2 4 4 2.5-2 6';

export function Lives({ lives, maxLives }: { lives: number; maxLives: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="img" aria-label={t('board.lives', { lives, maxLives })} className={styles.lives}>
      {Array.from({ length: maxLives }, (_, index) => (
        <Doodle key={index} viewBox="0 0 24 24" data-lost={index >= lives}>
          <path d={index < lives ? heart : heart + crack} />
        </Doodle>
      ))}
    </div>
  );
}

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

interface WordProps extends Leads {
  pattern: Pattern;
  alphabet: Alphabet;
  /** For a reader who knows the word: it is pencilled into the blanks. */
  secret?: string;
  /** The places of the pattern that go on each line, if it takes more than one. */
  lines?: number[][];
  superBlank?: number | null;
  /** Places to light up. */
  lit?: readonly number[];
}

/** About how many cells an article is wide. */
const articleCells = (article: Leads['article']): number =>
  article ? 0.4 * article.length + 0.4 : 0;

export function Word({
  pattern,
  alphabet,
  secret = '',
  lines,
  superBlank,
  lit,
  article,
  clue,
}: WordProps): ReactNode {
  const { t } = useTranslation();
  const pencilled = withFinalForms(fold(secret, alphabet)?.cells ?? [], alphabet);
  const shown = withFinalForms(pattern, alphabet);
  const spelled = spellOut(t, shown, alphabet.language, superBlank);
  const longest = Math.max(...(lines ?? [pattern]).map((line) => line.length));

  function cellAt(place: number): ReactNode {
    const cell = pattern[place];
    return (
      <span
        key={place}
        data-gap={!!cell && !alphabet.letters.includes(cell)}
        data-lit={lit?.includes(place)}
      >
        {cell && <b>{capital(shown[place] ?? cell, alphabet.language)}</b>}
        {!cell && (place === superBlank ? <em>*</em> : <i>{pencilled[place]}</i>)}
      </span>
    );
  }

  const said = secret ? t('board.secret', { word: spelled, secret }) : spelled;
  const before = article && <small className={styles.article}>{article}</small>;
  const blanks = (
    <div
      role="img"
      aria-label={article ? `${t('board.article', { article })} ${said}` : said}
      lang={alphabet.language}
      dir={alphabet.direction}
      className={styles.word}
      style={{ '--cells': longest + articleCells(article) } as CSSProperties}
    >
      {lines?.map((line, nth) => (
        <div key={line[0]}>
          {nth === 0 && before}
          {line.map(cellAt)}
        </div>
      )) ?? (
        <>
          {before}
          {[...pattern.keys()].map(cellAt)}
        </>
      )}
    </div>
  );
  if (!clue) return blanks;
  return (
    <div className={styles.clued}>
      <p role="note" aria-label={t('board.clue')} dir="auto" data-long={clue.length > 90}>
        {clue}
      </p>
      {blanks}
    </div>
  );
}
