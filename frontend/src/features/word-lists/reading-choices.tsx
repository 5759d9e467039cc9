import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { encodings } from '@reverse-hangman/shared/word-lists';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { languageName } from '../../play/dictionaries/names';
import { useSecondClickGuard } from '../../play/tap-guard';
import { Select } from '../../ui/form';
import { Toggle } from '../../ui/options';
import type { Answers } from './import-draft';
import styles from './import.module.css';

interface ChoicesProps {
  preview: ListPreview;
  onAnswer: (answers: Answers) => void;
}

interface Choice {
  label: string;
  note?: string;
  answers: Answers;
}

const mostChoices = 6;
const listed = (words: string[]): string => words.slice(0, 3).join(', ');

/** A spreadsheet's name for a column, from 0: A to Z, then AA. */
export const columnLetter = (index: number): string =>
  (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

/** What the server cannot tell by itself, with a button for each likely answer. */
export function Question({ preview, onAnswer }: ChoicesProps): ReactNode {
  const { t, i18n } = useTranslation();
  const id = useId();
  // The next question comes up where this one's answer was.
  const guard = useSecondClickGuard();
  const { question, rows, headerRows, language } = preview;
  if (!question) return null;

  const doubted = Math.max(headerRows, 1);
  const choices: Record<typeof question, Choice[]> = {
    encoding: preview.encodings.map(({ encoding, examples }) => ({
      label: listed(examples),
      note: encoding,
      answers: { encoding },
    })),
    language: [...new Set([language, ...preview.languages])].map((one) => ({
      label: languageName(one, i18n.language),
      answers: { language: one },
    })),
    column: [
      ...preview.columns.slice(0, mostChoices - 1).map(({ number, title, examples }) => ({
        label: listed(examples),
        note: title ?? t('lists.grid.column', { letter: columnLetter(number - 1) }),
        answers: { column: String(number) },
      })),
      { label: t('lists.allColumns'), answers: { column: 'all' } },
    ],
    header: [
      { label: t('lists.answers.heading'), answers: { header: String(doubted) } },
      { label: t('lists.answers.word'), answers: { header: String(doubted - 1) } },
    ],
  };
  const row = isolate(listed(rows[doubted - 1]?.cells.filter(Boolean) ?? []));

  return (
    <div role="group" aria-labelledby={id} className={styles.question} onClickCapture={guard}>
      <h2 id={id}>{t(`lists.questions.${question}`, { row })}</h2>
      <div>
        {choices[question].slice(0, mostChoices).map(({ label, note, answers }) => (
          <button key={JSON.stringify(answers)} type="button" onClick={() => onAnswer(answers)}>
            <bdi>{label}</bdi> {note && <small dir="auto">{note}</small>}
          </button>
        ))}
      </div>
      {question !== 'header' && <p>{t('lists.answers.other')}</p>}
    </div>
  );
}

/** The proposals that are not about one column. */
export function Choices(props: ChoicesProps & { isTextFile: boolean }): ReactNode {
  const { preview, isTextFile, onAnswer } = props;
  const { t, i18n } = useTranslation();
  const nameOf = (language: Language): string => languageName(language, i18n.language);
  const byName = languages.toSorted((one, other) =>
    nameOf(one).localeCompare(nameOf(other), i18n.language),
  );
  const hasHeading = preview.headerRows > 0;
  const takesAll = preview.column === 'all';

  function spellingIn(value: string): string {
    const { examples } = preview.encodings.find(({ encoding }) => encoding === value) ?? {};
    return examples && value !== preview.encoding
      ? `${value}: ${isolate(listed(examples))}`
      : value;
  }

  return (
    <div className={styles.choices}>
      <Select
        label={t('lists.language')}
        values={byName}
        value={preview.language}
        labelOf={nameOf}
        onChange={(language) => onAnswer({ language })}
      />
      {isTextFile && (
        <Select
          label={t('lists.encoding')}
          values={[
            ...new Set([...preview.encodings.map(({ encoding }) => encoding), ...encodings]),
          ]}
          value={preview.encoding}
          labelOf={spellingIn}
          onChange={(encoding) => onAnswer({ encoding })}
        />
      )}
      <div>
        <Toggle
          label={t('lists.heading', { count: Math.max(preview.headerRows, 1) })}
          on={hasHeading}
          toggle={() => onAnswer({ header: hasHeading ? '0' : '1' })}
        />
        {preview.rows.some(({ cells }) => cells.length > 1) && (
          <Toggle
            label={t('lists.allColumns')}
            on={takesAll}
            toggle={() => onAnswer({ column: takesAll ? '1' : 'all', clueColumn: undefined })}
          />
        )}
      </div>
    </div>
  );
}
