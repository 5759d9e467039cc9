import { codeOf } from '@reverse-hangman/shared/client/retry';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/notices';

/** The host's way to delete a tournament. */
export function Deletion({ code }: { code: string }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      call((api) => api('DELETE /tournaments/:code', { code })).catch((failure: unknown) => {
        if (codeOf(failure) !== 'not-found') throw failure;
      }),
    // The socket may tell of it first, and take this button off the page.
    onSuccess: () => void navigate('/watch', { replace: true }),
  });

  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t('tournament.delete.button')}
      </Button>
      <Dialog title={t('tournament.delete.title')} open={asking} onClose={() => setAsking(false)}>
        <p>{t('tournament.delete.text')}</p>
        <ButtonRow>
          <Button look="filled" onClick={() => setAsking(false)}>
            {t('challenge.controls.keep')}
          </Button>
          <Button data-danger busy={isPending} onClick={() => mutate()}>
            {t('tournament.delete.confirm')}
          </Button>
        </ButtonRow>
        <Failure error={error} />
      </Dialog>
    </>
  );
}
