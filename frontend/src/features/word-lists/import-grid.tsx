import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Spoken } from '../../ui/notices';
import type { Slot } from './edits';
import styles from './grid.module.css';
import type { Answers } from './import-draft';
import { Played, useSkipText } from './played';
import { columnLetter } from './reading-choices';

const batch = 50;

interface GridProps {
  preview: ListPreview;
  slots: Slot[];
  onAnswer: (answers: Answers) => void;
  onEdit: (slot: Slot) => void;
}

type Role = 'word' | 'clue' | undefined;

function roleOf({ column, clueColumn }: ListPreview, index: number): Role {
  const number = String(index + 1);
  if (column === 'all' || column === number) return 'word';
  return clueColumn === number ? 'clue' : undefined;
}

type ColumnHeadProps = Pick<GridProps, 'preview' | 'onAnswer'> & { index: number };

/** A column that takes the other's role gives it its own, so one tap turns a list round. */
function ColumnHead({ preview, index, onAnswer }: ColumnHeadProps): ReactNode {
  const { t } = useTranslation();
  const { column, clueColumn } = preview;
  const number = String(index + 1);
  const letter = columnLetter(index);
  const role = roleOf(preview, index);
  const other = index === 0 ? '2' : '1';
  const answers: Record<'word' | 'clue', Answers> = {
    word: { column: number, ...(role === 'clue' && { clueColumn: column }) },
    clue: {
      clueColumn: role === 'clue' ? 'none' : number,
      column: role === 'word' ? (clueColumn === 'none' ? other : clueColumn) : column,
    },
  };

  return (
    <div className={styles.roles}>
      <span>{letter}</span>
      <div>
        {(['word', 'clue'] as const).map((one) => (
          <button
            key={one}
            type="button"
            aria-label={t(`lists.grid.${one}In`, { letter })}
            aria-pressed={role === one}
            onClick={() => onAnswer(answers[one])}
          >
            {role === one && <Icon name="tick" />}
            {t(`lists.grid.${one}`)}
          </button>
        ))}
      </div>
    </div>
  );
}

interface OutcomeProps extends Pick<GridProps, 'onEdit'> {
  slot: Slot;
  isRepeat: boolean;
  language: Language;
}

/** What becomes of an entry. It is also the way to change that. */
function Outcome({ slot, isRepeat, language, onEdit }: OutcomeProps): ReactNode {
  const { t } = useTranslation();
  const skipText = useSkipText(language);
  const { entry, played, isEdited, original } = slot;
  const isPassed = played === 'heading' || played === 'no-word' || played === 'removed';

  return (
    <button type="button" className={styles.outcome} onClick={() => onEdit(slot)}>
      <Spoken>{t('lists.entry.editThis')} </Spoken>
      {typeof played === 'string' ? (
        <span>
          {entry && played !== 'heading' && <s dir="auto">{entry.text}</s>}{' '}
          <small data-fault={!isPassed}>
            {isPassed ? t(`lists.grid.${played}`) : skipText(played)}
          </small>
        </span>
      ) : (
        <span>
          <Played word={played} text={entry?.text ?? ''} language={language} />{' '}
          {isEdited && <mark>{t(original ? 'lists.grid.edited' : 'lists.grid.added')}</mark>}{' '}
          {isRepeat && <mark>{t('lists.grid.repeat')}</mark>}{' '}
          {entry?.clue && (
            <small>
              <bdi>{entry.clue}</bdi>
            </small>
          )}
        </span>
      )}
      <Icon name="pencil" />
    </button>
  );
}

function repeatsAmong(slots: Slot[]): Set<Slot> {
  const seen = new Set<string>();
  return new Set(
    slots.filter(({ played }) => {
      if (typeof played === 'string') return false;
      return seen.size === seen.add(played.spelling).size;
    }),
  );
}

/** The file's rows, each beside the word that it will be played as. */
export function ImportGrid(props: GridProps): ReactNode {
  const { preview, slots, onAnswer, onEdit } = props;
  const { t } = useTranslation();
  const { rows, language, column } = preview;
  const [most, setMost] = useState(batch);
  const frame = useRef<HTMLDivElement>(null);

  const width = Math.max(1, ...rows.map(({ cells }) => cells.length));
  const indexes = Array.from({ length: width }, (_, index) => index);
  const repeats = repeatsAmong(slots);
  const inFile = slots.filter(({ row }) => rows[row]);
  // A file may have all its words on one line, so it is entries that are counted.
  const shown = [...inFile.slice(0, most), ...slots.filter(({ row }) => !rows[row])];
  const byRow = new Map<number, Slot[]>();
  for (const slot of shown) byRow.set(slot.row, [...(byRow.get(slot.row) ?? []), slot]);

  // On a phone, the word's column may lie beyond the edge.
  useEffect(() => {
    const head = frame.current?.querySelector<HTMLElement>('th[data-role=word]');
    const fixed = frame.current?.querySelector('th')?.offsetWidth ?? 0;
    if (head && frame.current) frame.current.scrollLeft = head.offsetLeft - fixed;
  }, [column]);

  const addedCount = slots.length - inFile.length;
  const knownCount = useRef(addedCount);
  useEffect(() => {
    if (addedCount > knownCount.current && frame.current)
      frame.current.scrollTop = frame.current.scrollHeight;
    knownCount.current = addedCount;
  }, [addedCount]);

  return (
    <div ref={frame} className={styles.frame}>
      <table aria-label={t('lists.grid.title')}>
        <thead>
          <tr>
            <th scope="col">{t('lists.grid.playedAs')}</th>
            {indexes.map((index) => (
              <th key={index} scope="col" data-role={roleOf(preview, index)}>
                {width > 1 ? (
                  <ColumnHead preview={preview} index={index} onAnswer={onAnswer} />
                ) : (
                  t('lists.grid.written')
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...byRow].map(([position, outcomes]) => {
            const row = rows[position];
            return (
              <tr key={position} data-heading={row?.heading}>
                <th scope="row">
                  <div className={styles.outcomes}>
                    <small>{row?.line ?? '+'}</small>
                    {outcomes.map((slot) => (
                      <Outcome
                        key={slot.index}
                        slot={slot}
                        isRepeat={repeats.has(slot)}
                        language={language}
                        onEdit={onEdit}
                      />
                    ))}
                  </div>
                </th>
                {indexes.map((index) => (
                  <td key={index} data-role={roleOf(preview, index)}>
                    <bdi>{row?.cells[index]}</bdi>
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {inFile.length > most && (
        <div className={styles.more}>
          <Button onClick={() => setMost(most + 3 * batch)}>{t('site.more')}</Button>
        </div>
      )}
    </div>
  );
}
