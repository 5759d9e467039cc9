import { limits } from '@reverse-hangman/shared/limits';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Field, Form } from '../../ui/form';
import { draft } from './draft';
import { ListProblem } from './list-problem';
import type { Previewed } from './use-preview';

interface SaveFormProps extends Previewed {
  /** Whether another preview is on its way. */
  outdated: boolean;
  onBack: () => void;
}

const nameOf = (source: Blob): string =>
  source instanceof File ? source.name.replace(/\.\w+$/, '').slice(0, limits.listNameLength) : '';

/** Saves the list exactly as the preview shows it. */
export function SaveForm(props: SaveFormProps): ReactNode {
  const { source, answers, preview, outdated, onBack } = props;
  const { t } = useTranslation();
  const { callAsPlayer } = useConnection();
  const navigate = useNavigate();
  const [name, setName] = useState(nameOf(source));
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
