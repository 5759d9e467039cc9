import { useIsMutating } from '@tanstack/react-query';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { Button } from '../../ui/button';
import { Spoken } from '../../ui/notices';
import { Page } from '../../ui/page';
import { isAt, slotsOf, tallyAfter, type Edit, type Place, type Slot, type Written } from './edits';
import entryStyles from './entries.module.css';
import { EntryDialog } from './entry-dialog';
import { changeImport, sourceOf, usePreview, type Answers, type Import } from './import-draft';
import { ImportGrid } from './import-grid';
import { Figures, Skips } from './import-tally';
import styles from './import.module.css';
import { ListProblem, Suits } from './list-notes';
import { Choices, Question } from './reading-choices';
import { SaveImport, savingKey } from './save-import';

interface EditorProps {
  /** Without one, entries are added. */
  slot: Slot | undefined;
  current: Import;
  onClosed: () => void;
}

function Editor({ slot, current: { edits, preview }, onClosed }: EditorProps): ReactNode {
  const { row, index }: Place = slot ?? {
    row: Math.min(0, ...edits.map((edit) => edit.row)) - 1,
    index: 0,
  };
  const others = edits.filter((edit) => !isAt(edit, { row, index }));
  const restore = (): void => changeImport({ edits: others });

  function put(entry: Written | null): void {
    const edit: Edit = { row, index, entry };
    const isSame = entry?.text === slot?.entry?.text && entry?.clue === slot?.entry?.clue;
    if (isSame && typeof slot?.played === 'object') return;
    changeImport({ edits: [...others, edit].toSorted((one, other) => other.row - one.row) });
  }

  const isTaken = typeof slot?.played === 'object';
  const remove = slot?.original ? () => put(null) : restore;
  return (
    <EntryDialog
      entry={slot && (slot.entry ?? { text: '', clue: null })}
      language={preview.language}
      onSave={put}
      onRemove={isTaken || (slot?.isEdited && !slot.original) ? remove : undefined}
      onRestore={slot?.isEdited && slot.original ? restore : undefined}
      onClosed={onClosed}
    />
  );
}

/** How a file is read, to look over and to put right before it is saved. */
export function ImportPage({ current }: { current: Import }): ReactNode {
  const { fileName, preview, edits, savedAs } = current;
  const { question } = preview;
  const { t } = useTranslation();
  const reading = usePreview();
  const isSaving = useIsMutating({ mutationKey: savingKey }) > 0;
  const [editing, setEditing] = useState<{ slot?: Slot }>();
  const sheet = useRef<HTMLFieldSetElement>(null);
  const nameField = useRef<HTMLInputElement>(null);

  const unedited = useMemo(() => slotsOf(preview, []), [preview]);
  const slots = useMemo(() => slotsOf(preview, edits), [preview, edits]);
  const tally = useMemo(() => tallyAfter(preview, unedited, slots), [preview, unedited, slots]);
  const typed = slots.filter(({ isEdited, played }) => isEdited && played !== 'removed');

  function answer(change: Answers): void {
    const answers = { ...(reading.isPending ? reading.variables : current).answers, ...change };
    if (answers.column === 'all' || answers.column === answers.clueColumn)
      answers.clueColumn = undefined;
    reading.mutate(
      { source: sourceOf(current), answers },
      { onSuccess: (next) => changeImport({ answers, preview: next }) },
    );
  }

  // An answered question, or a removed entry, takes the focused button away.
  useEffect(() => {
    if (!editing && document.activeElement === document.body)
      sheet.current?.focus({ preventScroll: true });
  }, [question, editing]);

  const shown = unedited.filter(({ played }) => typeof played === 'object').length;
  const all = preview.wordCount + preview.duplicates;
  const isCut = shown < all;
  const isTextFile = fileName !== undefined && !/\.xls[xm]$/i.test(fileName);
  let obstacle: string | undefined;
  if (question) obstacle = t('lists.obstacles.question');
  else if (typed.some(({ played }) => typeof played === 'string'))
    obstacle = t('lists.obstacles.edit');
  else if (tally.wordCount === 0) obstacle = t('lists.entry.last');

  return (
    <Page title={t('lists.preview')} intro={fileName && isolate(fileName)}>
      <div className={styles.import}>
        <fieldset
          ref={sheet}
          tabIndex={-1}
          aria-label={t('lists.grid.reading')}
          aria-busy={reading.isPending}
          disabled={isSaving || savedAs !== undefined}
        >
          <Spoken role="status">{question && t('lists.obstacles.question')}</Spoken>
          <Question preview={preview} onAnswer={answer} />
          <Choices preview={preview} isTextFile={isTextFile} onAnswer={answer} />
          {reading.error && <ListProblem error={reading.error} />}
          <button type="button" className={styles.skip} onClick={() => nameField.current?.focus()}>
            {t('lists.grid.skip')}
          </button>
          <ImportGrid
            preview={preview}
            slots={slots}
            onAnswer={answer}
            onEdit={(slot) => setEditing({ slot })}
          />
          <div className={entryStyles.tools}>
            <small role="status">
              {edits.length > 0
                ? t('lists.grid.changes', { count: edits.length })
                : t('lists.entry.tapHint')}
            </small>
            <Button onClick={() => setEditing({})}>{t('lists.entry.add')}</Button>
          </div>
          {isCut && <p>{t('lists.grid.beyond', { shown, all })}</p>}
        </fieldset>
        <div className={styles.side}>
          <Figures tally={tally} />
          <SaveImport
            current={current}
            obstacle={obstacle}
            outdated={reading.isPending}
            nameField={nameField}
          />
          <div className={styles.notes}>
            <Suits suits={tally.suits} wordCount={tally.wordCount} />
            <Skips preview={preview} />
          </div>
        </div>
      </div>
      {editing && (
        <Editor slot={editing.slot} current={current} onClosed={() => setEditing(undefined)} />
      )}
    </Page>
  );
}
