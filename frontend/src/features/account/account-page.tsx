import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../api/connection';
import { codeOf } from '../../api/problems';
import { useConnection, usePlayer } from '../../api/use-connection';
import { isolate } from '../../i18n/isolate';
import { DeadEnd } from '../../players/dead-end';
import { Portrait } from '../../players/portrait';
import { WaysIn } from '../../players/ways-in';
import { Button, ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Page } from '../../ui/page';
import { Columns } from '../../ui/panel';
import { AccountProblem } from './account-problem';
import { ChangePassword } from './change-password';
import { DeleteAccount } from './delete-account';
import { MyData } from './my-data';

type Absence = 'none' | 'signedOut' | 'deleted';

export default function AccountPage(): ReactNode {
  const { t } = useTranslation();
  const { call, switchTo } = useConnection();
  const player = usePlayer();
  const [absence, setAbsence] = useState<Absence>('none');

  function leave(reason: Absence): void {
    setAbsence(reason);
    switchTo(undefined);
  }

  const signOut = useMutation({
    mutationFn: () => call((api) => api.signOut()),
    onSettled(_answer, error) {
      if (!error || codeOf(error) === 'unauthenticated') leave('signedOut');
    },
  });

  if (!player || !isAccount(player)) {
    return (
      <DeadEnd
        title={t('account.title')}
        text={`${t(`account.absence.${absence}`)} ${t('account.signInIntro')}`}
        mood="waiting"
      >
        <WaysIn next="/account" />
      </DeadEnd>
    );
  }
  return (
    <Page title={t('account.title')} intro={t('account.intro', { name: isolate(player.name) })}>
      <Portrait playerId={player.id} />
      <ButtonRow>
        <ButtonLink look="filled" to={`/players/${player.id}`}>
          {t('account.profile')}
        </ButtonLink>
        <Button busy={signOut.isPending} onClick={() => signOut.mutate()}>
          {t('account.signOut')}
        </Button>
      </ButtonRow>
      <AccountProblem error={signOut.error} />
      <Columns>
        <ChangePassword name={player.name} />
        <MyData>
          <DeleteAccount name={player.name} onDeleted={() => leave('deleted')} />
        </MyData>
      </Columns>
    </Page>
  );
}
