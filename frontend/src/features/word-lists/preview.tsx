import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { languageName } from '../../play/dictionaries/names';
import { Written } from '../../play/letters/marked-letter';
import { asNumber } from '../../ui/charts/figures';
import { Select } from '../../ui/form';
import { Suits } from './list-notes';
import styles from './word-lists.module.css';

export interface Answers {
  encoding?: string;
  language?: Language;
  column?: string;
}

interface QuestionsProps {
  preview: ListPreview;
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

/** The encoding, the language and the column. Where the server could only guess, the guess is put as a question. */
export function Questions({ preview, answers, onAnswer }: QuestionsProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { question, columns } = preview;
  // Only a preview that asks has them, and the answer can still be changed after it.
  const [encodings] = useState(preview.encodings);
  const nameOf = (language: Language): string => languageName(language, i18n.language);
  const byName = languages.toSorted((one, other) =>
    nameOf(one).localeCompare(nameOf(other), i18n.language),
  );

  function spellingIn(value: string): string {
    const { examples } = encodings.find(({ encoding }) => encoding === value) ?? {};
    return examples ? isolate(examples.join(', ')) : t('lists.pickEncoding');
  }

  function columnName(value: string): string {
    const column = columns.find(({ number }) => String(number) === value);
    if (!column) return t('lists.allColumns');
    const name = column.title ?? t('lists.columnNumber', { number: column.number });
    return `${isolate(name)}: ${isolate(column.examples.slice(0, 2).join(', '))}`;
  }

  return (
    <div className={styles.questions} data-asking={question !== null}>
      {question && <p role="status">{t(`lists.questions.${question}`)}</p>}
      {encodings.length > 0 && (
        <Select
          label={t('lists.encoding')}
          values={[...(answers.encoding ? [] : ['']), ...encodings.map(({ encoding }) => encoding)]}
          value={answers.encoding ?? ''}
          labelOf={spellingIn}
          onChange={(encoding) => onAnswer({ ...answers, encoding })}
        />
      )}
      {columns.length > 1 && (
        <Select
          label={t('lists.column')}
          values={[...columns.map(({ number }) => String(number)), 'all']}
          value={answers.column ?? preview.column}
          labelOf={columnName}
          onChange={(column) => onAnswer({ ...answers, column })}
        />
      )}
      <Select
        label={t('lists.language')}
        values={byName}
        value={answers.language ?? preview.language}
        labelOf={nameOf}
        onChange={(language) => onAnswer({ ...answers, language })}
      />
    </div>
  );
}

/** What was taken from a file, and what was not. */
export function Reading({ preview }: { preview: ListPreview }): ReactNode {
  const { t, i18n } = useTranslation();
  const { wordCount, duplicates, skipped, skippedBy, examples, language } = preview;
  const tally = [
    ['taken', wordCount],
    ['duplicates', duplicates],
    ['skipped', skipped],
  ] as const;

  return (
    <>
      <ul aria-live="polite" className={styles.tally}>
        {tally.map(([name, count]) => (
          <li key={name} data-figure={count > 0 && name}>
            <b>{asNumber(t, count)}</b> {t(`lists.tally.${name}`, { count })}
          </li>
        ))}
      </ul>
      {examples.length > 0 && (
        <p className={styles.examples}>
          <Written language={language}>
            {[...examples, ...(wordCount > examples.length ? ['…'] : [])].join(', ')}
          </Written>
        </p>
      )}
      <Suits suits={preview.suits} />
      {skippedBy.map(({ reason, count, examples: lines }) => (
        <div key={reason} className={styles.skips}>
          <h3>
            {t(`lists.skips.${reason}`, {
              language: languageName(language, i18n.language),
              most: limits.wordLength,
            })}{' '}
            <small>{t('statistics.words.times', { count })}</small>
          </h3>
          <ul>
            {lines.map(({ line, text }, index) => (
              <li key={index}>
                <small>{t('lists.line', { line })}</small> <bdi>{text}</bdi>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
