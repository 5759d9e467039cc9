import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOwnAccount } from '../../platform/api/use-own-account';
import { Alert } from '../../ui/notices';
import { faultOf, isWrongPassword } from './faults';
import { AccountProblem, PasswordField } from './form-parts';
import { ProviderButton } from './provider';

/** Until that is known, it is taken to have one, as most accounts do. */
export const useHasPassword = (): boolean => useOwnAccount().data?.waysIn.password ?? true;

interface OwnPasswordProps {
  label: string;
  value: string;
  error: Error | null;
  onChange: (value: string) => void;
}

/** The field that confirms an act. An account without a password is asked for none. */
export function OwnPassword({ error, ...props }: OwnPasswordProps): ReactNode {
  const { t } = useTranslation();
  if (!useHasPassword()) return null;
  return <PasswordField fault={isWrongPassword(error) && t('account.wrongPassword')} {...props} />;
}

export function SignInAgain(): ReactNode {
  const { t } = useTranslation();
  if (useOwnAccount().data?.waysIn.provider === null) return <Alert text={t('provider.gone')} />;
  return <ProviderButton errand={{ purpose: 'confirm', next: '/account' }} />;
}

/** Why a confirmed act has failed, unless `OwnPassword` says so. */
export function ConfirmationProblem({ error }: { error: Error | null }): ReactNode {
  const { t } = useTranslation();
  const fault = faultOf(error);
  if (!fault) return !isWrongPassword(error) && <AccountProblem error={error} />;
  return (
    <>
      <Alert text={t(`signInFaults.${fault}`)} />
      {fault === 'sign-in-again' && <SignInAgain />}
    </>
  );
}
