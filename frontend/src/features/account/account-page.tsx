import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { useConnection } from '../../platform/api/use-connection';
import { useOwnAccount } from '../../platform/api/use-own-account';
import { isolate } from '../../platform/i18n/format';
import { useStored } from '../../platform/storage/use-stored';
import { Portrait } from '../../play/players/face';
import { WaysIn } from '../../play/players/ways-in';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { saveFile } from '../../ui/copy';
import { Dialog } from '../../ui/dialog';
import { Loaded } from '../../ui/notices';
import { Drawer } from '../../ui/options';
import { Columns, DeadEnd, Page, Panel } from '../../ui/page';
import { ChangePassword, DeleteAccount } from './account-forms';
import { ConfirmationProblem } from './confirmation';
import { AccountProblem } from './form-parts';
import { findOnlineGame, OnlineGameAlert } from './online-game';
import { ProviderLink } from './provider-link';
import { RecoveryCodes } from './recovery-codes';
import { hasBelongings, useTakeOver } from './takeover';
import { Tokens } from './tokens';

/** A plain link would not carry the token. */
const save = (bytes: Uint8Array): void =>
  saveFile('reverse-hangman.json', new Blob([bytes.slice()], { type: 'application/json' }));

function MyData({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => call((api) => api.bytes('GET /accounts/me/data')).then(save),
  });

  return (
    <Panel title={t('account.data.title')}>
      <p>{t('account.data.text')}</p>
      <Button busy={isPending} onClick={() => mutate()}>
        {t('account.data.button')}
      </Button>
      <ConfirmationProblem error={error} />
      {children}
    </Panel>
  );
}

interface SignOutProps {
  onSignedOut: () => void;
  /** Goes beside the button. */
  children: ReactNode;
}

function SignOut({ onSignedOut, children }: SignOutProps): ReactNode {
  const { t } = useTranslation();
  const { session, apiOf, settle } = useConnection();
  const { mutate, data, isPending, error, reset } = useMutation({
    /** Gives the game that stands in the way. */
    async mutationFn({ anyway }: { anyway: boolean }) {
      // While games cannot be reached, no clock runs either.
      const game = anyway ? null : await findOnlineGame(apiOf(session.get())).catch(() => null);
      if (!game)
        await settle(session.get(), (api) => api('DELETE /sessions/current').then(onSignedOut));
      return game;
    },
  });

  return (
    <>
      <ButtonRow>
        {children}
        <Button busy={isPending} onClick={() => mutate({ anyway: false })}>
          {t('account.signOut')}
        </Button>
      </ButtonRow>
      <AccountProblem error={error} />
      {data && (
        <Dialog title={t('account.online.title')} open onClose={reset}>
          <OnlineGameAlert game={data} text={t('account.online.signOut')} />
          <ButtonRow>
            <Button look="filled" onClick={reset}>
              {t('site.cancel')}
            </Button>
            <Button data-danger onClick={() => mutate({ anyway: true })}>
              {t('account.online.anyway')}
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}

/** For who said no when they signed in, or was cut off. */
function WaitingGuest(): ReactNode {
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

function OtherWaysIn({ name }: { name: string }): ReactNode {
  return (
    <Loaded query={useOwnAccount()}>
      {({ waysIn }) => (
        <Columns>
          {waysIn.password && <RecoveryCodes name={name} kept={waysIn.recoveryCodes} />}
          <ProviderLink waysIn={waysIn} />
        </Columns>
      )}
    </Loaded>
  );
}

type Absence = 'none' | 'signedOut' | 'deleted';

export default function AccountPage(): ReactNode {
  const { t } = useTranslation();
  const { session, switchTo } = useConnection();
  const { player, token } = useStored(session) ?? {};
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
      <OtherWaysIn key={player.id} name={player.name} />
      <Columns>
        <ChangePassword name={player.name} />
        <MyData>
          <DeleteAccount name={player.name} onDeleted={() => leave('deleted')} />
        </MyData>
      </Columns>
      <Drawer title={t('tokens.drawer')}>
        <Tokens key={token} playerId={player.id} />
      </Drawer>
    </Page>
  );
}
