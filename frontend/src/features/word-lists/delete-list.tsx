import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { codeOf } from '../../platform/api/problems';
import { useConnection } from '../../platform/api/use-connection';
import { choose, forgetOpened, useChoice } from '../../play/dictionaries/choice';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Dialog } from '../../ui/dialog';
import { Problem } from '../../ui/notices';

export function DeleteList({ list: { id, language } }: { list: Dictionary }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const queries = useQueryClient();
  const navigate = useNavigate();
  const isChosen = useChoice().id === id;
  const [open, setOpen] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      call((api) => api('DELETE /dictionaries/:id', { id })).catch((refusal: unknown) => {
        // An earlier try, whose answer was lost, or another tab has deleted it.
        if (codeOf(refusal) !== 'not-found') throw refusal;
      }),
    async onSuccess() {
      forgetOpened(id);
      if (isChosen) choose({ id: language, language });
      await queries.invalidateQueries({
        queryKey: ['dictionaries', 'uploads'],
        refetchType: 'none',
      });
      await navigate('/lists', { replace: true });
      queries.setQueryData(['dictionary', id], null);
    },
  });

  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('lists.delete.button')}
      </Button>
      <Dialog title={t('lists.delete.title')} open={open} onClose={() => setOpen(false)}>
        <p>{t('lists.delete.text')}</p>
        <ButtonRow>
          <Button onClick={() => setOpen(false)}>{t('site.cancel')}</Button>
          <Button look="filled" data-danger busy={isPending} onClick={() => mutate()}>
            {t('lists.delete.confirm')}
          </Button>
        </ButtonRow>
        {error && <Problem code={codeOf(error)} />}
      </Dialog>
    </>
  );
}
