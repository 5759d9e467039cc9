import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Button, ButtonRow } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { Failure } from '../../ui/notices';
import styles from './challenges.module.css';
import { challengeKey } from './use-challenge';

/** How long a challenge is open, and the maker's ways to close, reopen and delete it. */
export function MakerControls({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const queries = useQueryClient();
  const navigate = useNavigate();
  const { code, closesAt, party } = challenge;
  const isOpen = challenge.status === 'open';
  const [asking, setAsking] = useState<'closing' | 'deleting'>();
  const edit = useMutation({
    mutationFn: (status: Challenge['status']) =>
      call((api) => api('PATCH /challenges/:code', { code, body: { status } })),
    onSuccess: (edited) => queries.setQueryData(challengeKey(code), edited),
  });
  const deletion = useMutation({
    mutationFn: () =>
      call((api) => api('DELETE /challenges/:code', { code })).catch((error: unknown) => {
        if (codeOf(error) !== 'not-found') throw error;
      }),
    // The socket may tell of it first, and take these controls off the page.
    onSuccess: () => void navigate('/challenges', { replace: true }),
  });

  function confirm(): void {
    if (asking === 'closing') edit.mutate('closed');
    else deletion.mutate();
    setAsking(undefined);
  }

  return (
    <div className={styles.controls}>
      {!party && (
        <p role="status">
          {isOpen ? t('challenge.openUntil', { when: new Date(closesAt) }) : t('challenge.closed')}
        </p>
      )}
      <ButtonRow>
        {!party && (
          <Button
            busy={edit.isPending}
            onClick={() => (isOpen ? setAsking('closing') : edit.mutate('open'))}
          >
            {t(`challenge.controls.${isOpen ? 'close' : 'reopen'}`)}
          </Button>
        )}
        <Button data-danger busy={deletion.isPending} onClick={() => setAsking('deleting')}>
          {t('challenge.controls.delete')}
        </Button>
      </ButtonRow>
      <Failure error={deletion.error ?? edit.error} />
      <Confirm
        title={t(`challenge.controls.${asking ?? 'closing'}.title`)}
        text={t(`challenge.controls.${asking ?? 'closing'}.text`)}
        action={t(`challenge.controls.${asking ?? 'closing'}.confirm`)}
        cancel={t('challenge.controls.keep')}
        open={asking !== undefined}
        onConfirm={confirm}
        onClose={() => setAsking(undefined)}
      />
    </div>
  );
}
