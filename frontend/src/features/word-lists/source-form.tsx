import { useId, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStored } from '../../platform/storage/use-stored';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Form } from '../../ui/form';
import { draft } from './draft';
import { listLimits } from './list-problem';
import styles from './word-lists.module.css';

interface SourceFormProps {
  busy: boolean;
  /** A chosen or dropped file is a File, and pasted text a plain Blob. */
  onSource: (source: Blob) => void;
}

const holdsFile = (event: DragEvent): boolean => event.dataTransfer.types.includes('Files');

export function SourceForm({ busy, onSource }: SourceFormProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const text = useStored(draft) ?? '';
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
            onChange={(event) => draft.set(event.target.value)}
          />
          <small id={`${id}-hint`}>{t('lists.pasteHint', listLimits)}</small>
        </div>
        <ButtonRow>
          <Button look="filled" type="submit" busy={busy}>
            {t(busy ? 'lists.reading' : 'lists.check')}
          </Button>
          <Button onClick={() => chooser.current?.click()}>{t('lists.chooseFile')}</Button>
        </ButtonRow>
        <input
          ref={chooser}
          hidden
          type="file"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) onSource(file);
            // The same file may be chosen again, once it is mended.
            target.value = '';
          }}
        />
      </Form>
    </div>
  );
}
