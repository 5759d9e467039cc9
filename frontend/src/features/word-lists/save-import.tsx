import { codeOf } from '@reverse-hangman/shared/client/retry';
import { limits } from '@reverse-hangman/shared/limits';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { changesBetween, slotsOf } from './edits';
import { changeImport, endImport, sourceOf, type Import } from './import-draft';
import styles from './import.module.css';
import { ListProblem } from './list-notes';

export const savingKey = ['save-import'];

interface SaveImportProps {
  current: Import;
  /** Why it cannot be saved yet. */
  obstacle: string | undefined;
  /** Whether another preview is on its way. */
  outdated: boolean;
  nameField: Ref<HTMLInputElement>;
}

/** Uploads the whole file, however little of it the grid shows, and then makes the edits. */
export function SaveImport({ current, obstacle, outdated, nameField }: SaveImportProps): ReactNode {
  const { name, answers, preview, edits, savedAs } = current;
  const { t } = useTranslation();
  const { callAsPlayer } = useConnection();
  const navigate = useNavigate();

  async function upload(): Promise<string> {
    const query = { ...answers, name: name.trim() || t('lists.untitled') };
    const body = sourceOf(current);
    const { id } = await callAsPlayer((api) => api('POST /dictionaries', { body, query }));
    return id;
  }

  const { mutate, status, error } = useMutation({
    mutationKey: savingKey,
    async mutationFn() {
      const id = savedAs ?? (await upload());
      changeImport({ savedAs: id });
      for (const body of changesBetween(slotsOf(preview, []), slotsOf(preview, edits)))
        await callAsPlayer((api) => api('PATCH /dictionaries/:id/entries', { id, body }));
      return id;
    },
    onError(refusal) {
      // The list has been deleted meanwhile, so the next try starts over.
      if (codeOf(refusal) === 'not-found') changeImport({ savedAs: undefined });
    },
  });

  const isPending = status === 'pending' || status === 'success';
  const isSaved = useRef(false);
  // The preview stays up until the list's page has taken its place.
  useEffect(
    () => () => {
      if (isSaved.current) endImport();
    },
    [],
  );

  function save(): void {
    if (obstacle) return;
    mutate(undefined, {
      onSuccess(id) {
        isSaved.current = true;
        void navigate(`/lists/${id}`, { replace: true });
      },
    });
  }

  return (
    <Form busy={isPending || outdated} onSubmit={save}>
      <Field
        ref={nameField}
        label={t('lists.name')}
        placeholder={t('lists.untitled')}
        dir="auto"
        autoComplete="off"
        maxLength={limits.listNameLength}
        readOnly={isPending || savedAs !== undefined}
        value={name}
        onChange={(typed) => changeImport({ name: typed })}
      />
      {error && <ListProblem error={error} />}
      {savedAs && !isPending && (
        <p className={styles.obstacle}>
          {t('lists.halfSaved')}{' '}
          <ButtonLink look="quiet" to={`/lists/${savedAs}`}>
            {t('lists.openSaved')}
          </ButtonLink>
        </p>
      )}
      {obstacle && <p className={styles.obstacle}>{obstacle}</p>}
      <ButtonRow>
        <Button
          look="filled"
          type="submit"
          busy={isPending || outdated}
          disabled={obstacle !== undefined}
        >
          {t(isPending ? 'lists.saving' : 'lists.save')}
        </Button>
        <ButtonLink look="quiet" to="/lists">
          {t('lists.back')}
        </ButtonLink>
      </ButtonRow>
    </Form>
  );
}
