import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useId, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { useStored } from '../../platform/storage/use-stored';
import { Button, ButtonRow } from '../../ui/button';
import { Field, FileButton, Form } from '../../ui/form';
import { Panel } from '../../ui/page';
import { draft, listLimits, ListProblem } from './list-notes';
import { Questions, Reading, type Answers } from './preview';
import styles from './word-lists.module.css';

interface Request {
  source: Blob;
  answers: Answers;
}

interface Previewed extends Request {
  preview: ListPreview;
}

interface Previewing {
  /** The last that could be read. It stays while the next is on its way, and if that fails. */
  previewed: Previewed | undefined;
  /** The request that is on its way. */
  pending: Request | undefined;
  error: Error | null;
  read: (request: Request) => void;
  discard: () => void;
}

function usePreview(): Previewing {
  const { callAsPlayer } = useConnection();
  const [previewed, setPreviewed] = useState<Previewed>();
  const { mutate, reset, isPending, variables, error } = useMutation({
    async mutationFn({ source, answers }: Request) {
      if (source.size > limits.uploadBytes) throw new ProblemError('too-large', 'Not sent.');
      if (source.size === 0)
        throw new ProblemError('invalid-request', 'Not sent.', { reason: 'empty' });
      return callAsPlayer((api) =>
        api('POST /dictionaries/preview', { body: source, query: answers }),
      );
    },
  });

  return {
    previewed,
    pending: isPending ? variables : undefined,
    error,
    read: (request) =>
      mutate(request, { onSuccess: (preview) => setPreviewed({ ...request, preview }) }),
    discard() {
      reset();
      setPreviewed(undefined);
    },
  };
}

interface SaveFormProps extends Previewed {
  /** Whether another preview is on its way. */
  outdated: boolean;
  onBack: () => void;
}

const nameOfFile = (source: Blob): string =>
  source instanceof File ? source.name.replace(/\.\w+$/, '').slice(0, limits.listNameLength) : '';

/** Saves the list exactly as the preview shows it. */
function SaveForm(props: SaveFormProps): ReactNode {
  const { source, answers, preview, outdated, onBack } = props;
  const { t } = useTranslation();
  const { callAsPlayer } = useConnection();
  const navigate = useNavigate();
  const [name, setName] = useState(nameOfFile(source));
  const reading = {
    language: preview.language,
    column: preview.column,
    encoding: answers.encoding,
  };
  const canSave = preview.wordCount > 0 && preview.question !== 'encoding';
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      callAsPlayer((api) =>
        api('POST /dictionaries', {
          body: source,
          query: { name: name.trim() || t('lists.untitled'), ...reading },
        }),
      ),
    onSuccess() {
      if (!(source instanceof File)) draft.set(undefined);
    },
  });
  const busy = isPending || outdated;

  return (
    <Form
      busy={busy}
      onSubmit={() => mutate(undefined, { onSuccess: ({ id }) => void navigate(`/lists/${id}`) })}
    >
      <Field
        label={t('lists.name')}
        placeholder={t('lists.untitled')}
        dir="auto"
        autoComplete="off"
        maxLength={limits.listNameLength}
        value={name}
        onChange={setName}
      />
      {error && <ListProblem error={error} />}
      <ButtonRow>
        <Button look="filled" type="submit" busy={busy} disabled={!canSave}>
          {t(isPending ? 'lists.saving' : 'lists.save')}
        </Button>
        <Button look="quiet" onClick={onBack}>
          {t('lists.back')}
        </Button>
      </ButtonRow>
    </Form>
  );
}

interface SourceFormProps {
  busy: boolean;
  /** A chosen or dropped file is a File, and pasted text a plain Blob. */
  onSource: (source: Blob) => void;
}

const holdsFile = (event: DragEvent): boolean => event.dataTransfer.types.includes('Files');

function SourceForm({ busy, onSource }: SourceFormProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();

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
          <FileButton onFile={onSource} />
        </ButtonRow>
      </Form>
    </div>
  );
}

/** From pasted text or a file, by way of its preview, to a saved list. */
export function NewList(): ReactNode {
  const { t } = useTranslation();
  const { previewed, pending, error, read, discard } = usePreview();
  const area = useRef<HTMLDivElement>(null);
  const source = previewed?.source;
  const shownSource = useRef(source);
  const problem = error && <ListProblem error={error} />;

  // Each of the two steps takes away the control that led to it.
  useEffect(() => {
    if (source !== shownSource.current) area.current?.focus();
    shownSource.current = source;
  }, [source]);

  return (
    <div ref={area} tabIndex={-1}>
      {previewed ? (
        <Panel title={t('lists.preview')}>
          {source instanceof File && (
            <p>
              {t('lists.readAs', {
                name: isolate(source.name),
                encoding: previewed.preview.encoding,
              })}
            </p>
          )}
          <Questions
            preview={previewed.preview}
            answers={(pending ?? previewed).answers}
            onAnswer={(answers) => read({ source: previewed.source, answers })}
          />
          {problem}
          <Reading preview={previewed.preview} />
          <SaveForm {...previewed} outdated={pending !== undefined} onBack={discard} />
        </Panel>
      ) : (
        <Panel title={t('lists.new')}>
          <SourceForm
            busy={pending !== undefined}
            onSource={(next) => read({ source: next, answers: {} })}
          />
          {problem}
        </Panel>
      )}
    </div>
  );
}
