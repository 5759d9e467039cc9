import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/isolate';
import { DeadEnd } from '../../play/players/dead-end';
import { Portrait } from '../../play/players/portrait';
import { WaysIn } from '../../play/players/ways-in';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { Columns } from '../../ui/panel';
import { ChangePassword } from './change-password';
import { DeleteAccount } from './delete-account';
import { MyData } from './my-data';
import { SignOut } from './sign-out';
import { WaitingGuest } from './waiting-guest';

type Absence = 'none' | 'signedOut' | 'deleted';

export default function AccountPage(): ReactNode {
  const { t } = useTranslation();
  const { switchTo } = useConnection();
  const player = usePlayer();
  const [absence, setAbsence] = useState<Absence>('none');

  function leave(reason: Absence): void {
    setAbsence(reason);
    switchTo(undefined);
  }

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
      <SignOut onSignedOut={() => leave('signedOut')}>
        <ButtonLink look="filled" to={`/players/${player.id}`}>
          {t('account.profile')}
        </ButtonLink>
      </SignOut>
      <WaitingGuest />
      <Columns>
        <ChangePassword name={player.name} />
        <MyData>
          <DeleteAccount name={player.name} onDeleted={() => leave('deleted')} />
        </MyData>
      </Columns>
    </Page>
  );
}
