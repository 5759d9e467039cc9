import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { useOwnAccount } from '../../platform/api/use-own-account';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { ConfirmationProblem, OwnPassword } from './confirmation';
import { Owner } from './form-parts';

interface PasswordDialogProps {
  title: string;
  text: string;
  action: string;
  act: (password: string) => Promise<unknown>;
  /** Also once the act is done. */
  onClose: () => void;
}

/** Asks for the password before a change to the ways into the account. */
export function PasswordDialog({
  title,
  text,
  action,
  act,
  onClose,
}: PasswordDialogProps): ReactNode {
  const { t } = useTranslation();
  const { refetch } = useOwnAccount();
  const [password, setPassword] = useState('');
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => act(password),
    onSuccess: onClose,
    // It may have been done although no answer came.
    onSettled: () => void refetch(),
  });

  return (
    <Dialog title={title} open onClose={onClose}>
      <p>{text}</p>
      <Form busy={isPending} onSubmit={mutate}>
        <Owner name={usePlayer()?.name ?? ''} />
        <OwnPassword
          label={t('account.password')}
          value={password}
          error={error}
          onChange={setPassword}
        />
        <ButtonRow>
          <Button onClick={onClose}>{t('site.cancel')}</Button>
          <Button look="filled" type="submit" busy={isPending}>
            {action}
          </Button>
        </ButtonRow>
        <ConfirmationProblem error={error} />
      </Form>
    </Dialog>
  );
}
