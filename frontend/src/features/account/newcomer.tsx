import { isAccountName } from '@reverse-hangman/shared/account-name';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isNameRefused } from '../../play/players/names';
import { signInPath } from '../../play/players/paths';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Narrow, Page } from '../../ui/page';
import { AccountProblem, NewNameField, tidyName } from './form-parts';

interface NewcomerProps {
  suggestion: string;
  busy: boolean;
  error: Error | null;
  onNamed: (name: string) => void;
}

/** It always asks, since the provider's name may be a real one, and this one is public. */
export function Newcomer({ suggestion, busy, error, onNamed }: NewcomerProps): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(suggestion.slice(0, limits.nameLength));
  const [sent, setSent] = useState(false);
  const name = tidyName(typed);

  function submit(): void {
    setSent(true);
    if (isAccountName(name)) onNamed(name);
  }

  return (
    <Page title={t('provider.newcomer.title')} intro={t('provider.newcomer.intro')}>
      <Narrow>
        <Form busy={busy} onSubmit={submit}>
          <NewNameField value={typed} sent={sent} error={error} onChange={setTyped} />
          <Button look="filled" type="submit" busy={busy}>
            {t('provider.newcomer.button')}
          </Button>
          {!isNameRefused(error) && <AccountProblem error={error} except="name-taken" />}
        </Form>
        <Link to={signInPath('/account')}>{t('provider.newcomer.other')}</Link>
      </Narrow>
    </Page>
  );
}
