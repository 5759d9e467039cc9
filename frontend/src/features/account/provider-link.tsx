import type { WaysIn } from '@reverse-hangman/shared/contracts/ways-in';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { useOwnAccount } from '../../platform/api/use-own-account';
import { isolate } from '../../platform/i18n/format';
import { Button } from '../../ui/button';
import { Alert } from '../../ui/notices';
import { Panel } from '../../ui/page';
import { SignInAgain } from './confirmation';
import { PasswordDialog } from './password-dialog';
import { ProviderButton, useProvider } from './provider';

function Unlink({ provider }: { provider: string }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <p>{t('provider.linked', { provider })}</p>
      <Button onClick={() => setAsking(true)}>{t('provider.unlink', { provider })}</Button>
      {asking && (
        <PasswordDialog
          title={t('provider.unlink', { provider })}
          text={t('provider.unlinking')}
          action={t('provider.unlinkNow')}
          act={(password) => call((api) => api('DELETE /accounts/me/oidc', { body: { password } }))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** How the account stands with the site's provider. */
export function ProviderLink({ waysIn }: { waysIn: WaysIn }): ReactNode {
  const { t } = useTranslation();
  const isStale = useOwnAccount().data?.mustSignInAgain;
  const name = useProvider().data?.name;
  if (!waysIn.password && !waysIn.provider) return <Alert text={t('provider.gone')} />;
  if (!name) return null;

  const provider = isolate(name);
  return (
    <Panel title={t('provider.title')}>
      {!waysIn.password && <p>{t('provider.only', { provider })}</p>}
      {isStale && <p>{t('provider.stale')}</p>}
      {isStale && <SignInAgain />}
      {waysIn.password && waysIn.provider && <Unlink provider={provider} />}
      {!waysIn.provider && <p>{t('provider.unlinked', { provider })}</p>}
      {!waysIn.provider && <ProviderButton errand={{ purpose: 'link', next: '/account' }} />}
    </Panel>
  );
}
