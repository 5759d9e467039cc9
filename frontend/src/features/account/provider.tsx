import type { ApiAnswer } from '@reverse-hangman/shared/client/api';
import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { storedValue } from '../../platform/storage/stored-value';
import { Button } from '../../ui/button';
import { Alert, Failure } from '../../ui/notices';
import { faultOf } from './faults';

/** Why this tab has gone to the provider. `confirm` is a fresh sign-in to the same account. */
export interface Errand {
  purpose: 'signIn' | 'link' | 'confirm';
  next: string;
  invitation?: string;
}

export const keptErrand = storedValue<Errand>('sessionStorage', 'errand');

export function useProvider(): UseQueryResult<ApiAnswer<'GET /sessions/oidc'>> {
  const { anonymous } = useConnection();
  return useQuery({ queryKey: ['provider'], queryFn: () => anonymous('GET /sessions/oidc') });
}

interface ProviderButtonProps extends Pick<ComponentProps<typeof Button>, 'look'> {
  errand: Errand;
}

/** Leaves for the provider. On a site without one there is no button. */
export function ProviderButton({ errand, look }: ProviderButtonProps): ReactNode {
  const { t } = useTranslation();
  const { anonymous } = useConnection();
  const name = useProvider().data?.name;
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const body = { again: errand.purpose !== 'signIn' };
      const { url } = await anonymous('POST /sessions/oidc/start', { body });
      keptErrand.set(errand);
      location.assign(url);
    },
  });

  if (!name) return null;
  return (
    <>
      {/* A second visit would take the place of the one that the browser has set out on. */}
      <Button look={look} busy={isPending} onClick={({ detail }) => detail < 2 && mutate()}>
        {t(`provider.go.${errand.purpose}`, { provider: isolate(name) })}
      </Button>
      {faultOf(error) ? <Alert text={t('signInFaults.oidc-down')} /> : <Failure error={error} />}
    </>
  );
}
