import { nullOn } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';

/** The host's way to delete a tournament. */
export function Deletion({ code }: { code: string }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      call((api) => api('DELETE /tournaments/:code', { code })).catch(nullOn('not-found')),
    // The socket may tell of it first, and take this button off the page.
    onSuccess: () => void navigate('/watch', { replace: true }),
  });

  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t('tournament.delete.button')}
      </Button>
      <Confirm
        title={t('tournament.delete.title')}
        text={t('tournament.delete.text')}
        action={t('tournament.delete.confirm')}
        cancel={t('challenge.controls.keep')}
        open={asking}
        busy={isPending}
        error={error}
        onConfirm={() => mutate()}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
