import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/isolate';
import { useStored } from '../../platform/storage/use-stored';
import { Button } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { AccountProblem } from './account-problem';
import { hasBelongings } from './guest-belongings';
import { useTakeOver } from './use-take-over';

/** For who said no when they signed in, or was cut off. */
export function WaitingGuest(): ReactNode {
  const { t } = useTranslation();
  const connection = useConnection();
  const [account, guest] = [useStored(connection.session), useStored(connection.waiting)];
  const { mutate, isPending, isSuccess, error } = useTakeOver();
  const { data: isWorthIt } = useQuery({
    queryKey: ['belongings', guest?.player.id],
    queryFn: guest ? () => hasBelongings(connection, guest) : skipToken,
    gcTime: 0,
  });

  if (isSuccess) return <p role="status">{t('account.takeover.done')}</p>;
  if (!account || !guest || !isWorthIt) return null;
  return (
    <Panel title={t('account.takeover.title')}>
      <p>{t('account.takeover.text', { name: isolate(guest.player.name) })}</p>
      <Button busy={isPending} onClick={() => mutate({ account, guest })}>
        {t('account.takeover.accept')}
      </Button>
      <AccountProblem error={error} />
    </Panel>
  );
}
