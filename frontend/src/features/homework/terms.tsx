import type { Challenge, ChallengeEdit } from '@reverse-hangman/shared/contracts/challenge';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { MakerControls } from '../../play/challenges/controls';
import { challengeKey } from '../../play/challenges/use-challenge';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Failure } from '../../ui/notices';
import { Toggle } from '../../ui/options';
import { Panel } from '../../ui/page';
import { dayOf, endOf, faultOfDay, usualDay } from './due-date';
import { DueField } from './due-field';
import styles from './results.module.css';

interface TermsProps {
  challenge: Challenge;
}

function useEdit(code: string): UseMutationResult<Challenge, Error, ChallengeEdit> {
  const { call } = useConnection();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (body) => call((api) => api('PATCH /challenges/:code', { code, body })),
    onSuccess: (edited) => queries.setQueryData(challengeKey(code), edited),
  });
}

function MoveDueDate({ challenge: { code, status, closesAt } }: TermsProps): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, error } = useEdit(code);
  const [typed, setTyped] = useState<string>();
  const [sent, setSent] = useState(false);
  const day = typed ?? (status === 'open' ? dayOf(new Date(closesAt)) : usualDay());

  function submit(): void {
    setSent(true);
    if (faultOfDay(day)) return;
    const edit = { status: 'open', closesAt: endOf(day).toISOString() } as const;
    mutate(edit, { onSuccess: () => setTyped(undefined) });
  }

  return (
    <Form busy={isPending} onSubmit={submit}>
      <DueField day={day} onChange={setTyped} sent={sent} quiet={typed === undefined}>
        <Button type="submit" busy={isPending}>
          {t(status === 'open' ? 'homework.due.move' : 'homework.due.reopen')}
        </Button>
      </DueField>
      <Failure error={error} />
    </Form>
  );
}

/** What the teacher can still change. */
export function Terms({ challenge }: TermsProps): ReactNode {
  const { t } = useTranslation();
  const { code, tableHidden, party } = challenge;
  const { mutate, isPending, error } = useEdit(code);
  return (
    <Panel title={t('homework.manage')}>
      {!party && (
        <div className={styles.terms}>
          <MoveDueDate challenge={challenge} />
          <Toggle
            label={t('homework.showTable')}
            on={!tableHidden}
            toggle={() => isPending || mutate({ tableHidden: !tableHidden })}
          />
          <Failure error={error} />
        </div>
      )}
      <MakerControls challenge={challenge} />
    </Panel>
  );
}
