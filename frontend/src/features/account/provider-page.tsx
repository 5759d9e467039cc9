// Where the provider's redirect ends. The server's cookie says who has come back.
import { entryFaults } from '@reverse-hangman/shared/access';
import { reasonAmong } from '@reverse-hangman/shared/problems';
import { providerFaults } from '@reverse-hangman/shared/sign-in-faults';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { signInPath } from '../../play/players/paths';
import { Button, ButtonLink } from '../../ui/button';
import { Loaded, Loading } from '../../ui/notices';
import { DeadEnd, Page } from '../../ui/page';
import { arrive, TakeoverDialog } from './arrival';
import { faultOf } from './faults';
import { AccountProblem } from './form-parts';
import { Newcomer } from './newcomer';
import { PasswordDialog } from './password-dialog';
import { keptErrand, ProviderButton, useProvider, type Errand } from './provider';

function Failed({ errand, text }: { errand: Errand; text: string }): ReactNode {
  const { t } = useTranslation();
  const isSignedIn = isAccount(usePlayer());
  return (
    <DeadEnd title={t('provider.failed')} text={text}>
      <ProviderButton look="filled" errand={errand} />
      <ButtonLink replace to={isSignedIn ? '/account' : signInPath(errand.next)}>
        {t(isSignedIn ? 'provider.back' : 'provider.withPassword')}
      </ButtonLink>
    </DeadEnd>
  );
}

function Linking({ provider, person }: { provider: string; person: string }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const navigate = useNavigate();
  const names = { provider: isolate(provider), person: isolate(person) };
  return (
    <Page title={t('provider.title')}>
      <PasswordDialog
        title={t('provider.go.link', names)}
        text={t(person ? 'provider.linking' : 'provider.linkingUnnamed', names)}
        action={t('provider.linkNow')}
        act={(password) => call((api) => api('PUT /accounts/me/oidc', { body: { password } }))}
        onClose={() => void navigate('/account', { replace: true })}
      />
    </Page>
  );
}

function SigningIn({ errand, person }: { errand: Errand; person: string }): ReactNode {
  const { t } = useTranslation();
  const connection = useConnection();
  const queries = useQueryClient();
  const navigate = useNavigate();
  const [isNew, setNew] = useState(false);
  const {
    mutate,
    data: takeover,
    isPending,
    error,
  } = useMutation({
    async mutationFn(name: string | undefined) {
      const earlier = connection.session.get();
      const body = { name, invitation: errand.invitation };
      const { session } = await connection.call((api) => api('POST /sessions/oidc', { body }));
      if (!session) setNew(true);
      const waiting = session && (await arrive(connection, session));
      if (session && isAccount(earlier?.player)) {
        // Nothing holds that token any more.
        void connection
          .apiOf(earlier)('DELETE /sessions/current')
          .catch(() => undefined);
        void queries.invalidateQueries({ queryKey: ['own-account'] });
        await navigate(errand.next, { replace: true });
      }
      return waiting;
    },
  });
  useEffect(() => {
    // A mount that React undoes at once must not spend the cookie.
    const timer = setTimeout(() => mutate(undefined));
    return () => clearTimeout(timer);
  }, [mutate]);

  const fault = faultOf(error);
  if (fault) return <Failed errand={errand} text={t(`signInFaults.${fault}`)} />;
  const barrier = reasonAmong(error, entryFaults);
  if (barrier && barrier !== 'code-needed' && barrier !== 'wrong-code') {
    const text = `${t('provider.noAccount')} ${t(`access.signUpFaults.${barrier}`)}`;
    return <Failed errand={errand} text={text} />;
  }
  if (isNew && !takeover)
    return <Newcomer suggestion={person} busy={isPending} error={error} onNamed={mutate} />;
  return (
    <Page title={t('account.signIn')}>
      {takeover && <TakeoverDialog {...takeover} />}
      {!takeover && !error && <Loading />}
      <AccountProblem error={error} />
      {error && <Button onClick={() => mutate(undefined)}>{t('site.retry')}</Button>}
    </Page>
  );
}

export default function ProviderPage(): ReactNode {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const isSignedIn = isAccount(usePlayer());
  const provider = useProvider();
  const kept = keptErrand.get() ?? { purpose: 'signIn', next: '/account' };
  // The session may have ended while the visitor was away.
  const errand: Errand = isSignedIn ? kept : { ...kept, purpose: 'signIn' };
  const fault = providerFaults.find((one) => one === query.get('fault'));

  if (isSignedIn && errand.purpose === 'signIn') return <Navigate to={errand.next} replace />;
  if (fault) return <Failed errand={errand} text={t(`signInFaults.${fault}`)} />;
  return (
    <Loaded query={provider}>
      {({ name, person }) =>
        errand.purpose === 'link' ? (
          <Linking provider={name ?? ''} person={person ?? ''} />
        ) : (
          <SigningIn errand={errand} person={person ?? ''} />
        )
      }
    </Loaded>
  );
}
