import { useId, useState, type DragEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { isolate } from '../../platform/i18n/format';
import { useStored } from '../../platform/storage/use-stored';
import { Button, ButtonRow, StickyLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FileButton, Form } from '../../ui/form';
import { Panel } from '../../ui/page';
import { beginImport, pasted, usePreview, type Import } from './import-draft';
import { listLimits, ListProblem } from './list-notes';
import styles from './word-lists.module.css';

interface SourceFormProps {
  busy: boolean;
  /** A chosen or dropped file is a File, and pasted text a plain Blob. */
  onSource: (source: Blob) => void;
}

const holdsFile = (event: DragEvent): boolean => event.dataTransfer.types.includes('Files');

function SourceForm({ busy, onSource }: SourceFormProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();

  const text = useStored(pasted) ?? '';
  const [hovering, setHovering] = useState(false);

  return (
    <div
      className={styles.source}
      data-hovering={hovering}
      onDragOver={(event) => {
        if (!holdsFile(event)) return;
        event.preventDefault();
        setHovering(true);
      }}
      onDragLeave={() => setHovering(false)}
      onDrop={(event) => {
        setHovering(false);
        const [file] = event.dataTransfer.files;
        if (!file) return;
        event.preventDefault();
        onSource(file);
      }}
    >
      <Form busy={busy} onSubmit={() => onSource(new Blob([text], { type: 'text/plain' }))}>
        <div className={styles.paste}>
          <label htmlFor={id}>{t('lists.paste')}</label>
          <textarea
            id={id}
            rows={7}
            placeholder={t('lists.example')}
            dir="auto"
            spellCheck={false}
            autoCapitalize="none"
            aria-describedby={`${id}-hint`}
            value={text}
            onChange={(event) => pasted.set(event.target.value)}
          />
          <small id={`${id}-hint`}>{t('lists.pasteHint', listLimits)}</small>
        </div>
        <ButtonRow>
          <Button look="filled" type="submit" busy={busy}>
            {t(busy ? 'lists.reading' : 'lists.check')}
          </Button>
          <FileButton onFile={onSource} />
        </ButtonRow>
      </Form>
    </div>
  );
}

const previewPath = '/lists?preview';

/** Takes pasted text or a file, and leads to its preview. */
export function NewList({ unsaved }: { unsaved: Import | undefined }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { mutate, isPending, error } = usePreview();
  const [waiting, setWaiting] = useState<Blob>();
  const count = unsaved?.edits.length ?? 0;

  function read(source: Blob): void {
    setWaiting(undefined);
    mutate(
      { source, answers: {} },
      {
        onSuccess: (preview) => void beginImport(source, preview).then(() => navigate(previewPath)),
      },
    );
  }

  return (
    <Panel title={t('lists.new')}>
      {unsaved && (
        <StickyLink to={previewPath}>
          {t('lists.resume', { name: isolate(unsaved.name || t('lists.untitled')) })}
        </StickyLink>
      )}
      <SourceForm busy={isPending} onSource={count > 0 ? setWaiting : read} />
      {error && <ListProblem error={error} />}
      <Dialog
        title={t('lists.afresh.title')}
        open={waiting !== undefined}
        onClose={() => setWaiting(undefined)}
      >
        <p>{t('lists.afresh.text', { count })}</p>
        <ButtonRow>
          <Button onClick={() => setWaiting(undefined)}>{t('site.cancel')}</Button>
          <Button look="filled" data-danger onClick={() => waiting && read(waiting)}>
            {t('lists.afresh.confirm')}
          </Button>
        </ButtonRow>
      </Dialog>
    </Panel>
  );
}
