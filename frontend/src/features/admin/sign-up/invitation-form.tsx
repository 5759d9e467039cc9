import { newKey } from '@reverse-hangman/shared/client/retry';
import type { IssuedSignUpInvitation } from '@reverse-hangman/shared/contracts/sign-up';
import { limits } from '@reverse-hangman/shared/limits';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../../platform/api/use-connection';
import { Button } from '../../../ui/button';
import { Field, Form, Select } from '../../../ui/form';
import { Failure } from '../../../ui/notices';

const spans = ['1', '7', '30', '90', '365'] as const;

export function InvitationForm(props: {
  onMade: (made: IssuedSignUpInvitation) => void;
}): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const [note, setNote] = useState('');
  const [uses, setUses] = useState('1');
  const [days, setDays] = useState<(typeof spans)[number]>('7');
  const [sent, setSent] = useState(false);
  // With it, a second click or a retry after a lost answer gives the same invitation.
  const [key] = useState(newKey);
  const body = { note, uses: Number(uses), days: Number(days) };
  const isCount = Number.isInteger(body.uses) && body.uses >= 1 && body.uses <= limits.signUpUses;
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => call((api) => api('POST /admin/sign-up-invitations', { body, key })),
    onSuccess: props.onMade,
    gcTime: 0,
  });

  function submit(): void {
    setSent(true);
    if (isCount) mutate();
  }

  return (
    <Form busy={isPending} onSubmit={submit}>
      <Field
        label={t('access.invitations.note')}
        hint={t('access.invitations.noteHint')}
        autoComplete="off"
        dir="auto"
        maxLength={limits.signUpNoteLength}
        value={note}
        onChange={setNote}
      />
      <Field
        label={t('access.invitations.uses')}
        inputMode="numeric"
        autoComplete="off"
        value={uses}
        fault={sent && !isCount && t('access.invitations.badUses', { most: limits.signUpUses })}
        onChange={setUses}
      />
      <Select
        label={t('access.invitations.span')}
        values={spans}
        value={days}
        labelOf={(one) => t('access.invitations.days', { count: Number(one) })}
        onChange={setDays}
      />
      <Button look="filled" type="submit" busy={isPending}>
        {t('access.invitations.make')}
      </Button>
      <Failure error={error} />
    </Form>
  );
}
