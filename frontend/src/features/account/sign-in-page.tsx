import type { Api } from '@reverse-hangman/shared/client/api';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Credentials } from '@reverse-hangman/shared/contracts/account';
import { limits } from '@reverse-hangman/shared/limits';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { currentRoom } from '../../play/open-games';
import { useSettling } from '../../play/tap-guard';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field, Form } from '../../ui/form';
import { Alert } from '../../ui/notices';
import { AccountFormPage, AccountProblem, PasswordField } from './form-parts';
import { OnlineGameAlert, useOnlineGame } from './online-game';
import { hasBelongings, useTakeOver, type Takeover } from './takeover';

/** A room that holds nobody else would close, so the guest stays in it until the account is there. */
async function giveUpSeat(api: Api, code: string, guestId: string): Promise<void> {
  const { players, status } = await api('GET /rooms/:code', { code });
  if (status === 'lobby' && players.length > 1)
    await api('DELETE /rooms/:code/players/:playerId', { code, playerId: guestId });
}

/** Where a guest has games or lists, it stops short of going on as the account, and gives both. */
function useSignIn(): UseMutationResult<Takeover | null, Error, Credentials> {
  const connection = useConnection();
  const { anonymous, apiOf, session, waiting, switchTo } = connection;
  return useMutation({
    async mutationFn(credentials: Credentials) {
      // Without a token: a refusal here is about the password, and must end nobody's session.
      const account = await anonymous('POST /sessions', { body: credentials });
      const guest = session.get() ?? waiting.get();
      if (guest?.player.guest) {
        const code = currentRoom.get();
        // If this fails, the room drops the absent guest in its own time.
        if (code) await giveUpSeat(apiOf(guest), code, guest.player.id).catch(() => undefined);
        if (await hasBelongings(connection, guest)) return { account, guest };
      }
      switchTo(account);
      return null;
    },
  });
}

/** The last step of signing in. It asks, since the guest may be somebody else on a shared device. */
function TakeoverDialog(takeover: Takeover): ReactNode {
  const { t } = useTranslation();
  const { switchTo } = useConnection();
  const { mutate, isPending, error } = useTakeOver();
  const game = useOnlineGame(true);
  // It opens under the finger that has pressed "Sign in".
  const { isSettling } = useSettling(takeover.guest.player.id);
  const decline = (): void => switchTo(takeover.account);

  return (
    <Dialog title={t('account.takeover.title')} open onClose={decline}>
      <p>{t('account.takeover.text', { name: isolate(takeover.guest.player.name) })}</p>
      <p>{t('account.takeover.otherwise')}</p>
      <OnlineGameAlert game={game} text={t('account.online.guest')} />
      <ButtonRow>
        <Button disabled={isPending} onClick={decline}>
          {t('account.takeover.decline')}
        </Button>
        <Button
          look="filled"
          disabled={isSettling}
          busy={isPending}
          onClick={() => mutate(takeover)}
        >
          {t('account.takeover.accept')}
        </Button>
      </ButtonRow>
      <AccountProblem error={error} />
    </Dialog>
  );
}

export default function SignInPage(): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const [sent, setSent] = useState(false);
  const { mutate, data: takeover, isPending, error } = useSignIn();
  const isRefused = codeOf(error) === 'unauthenticated';

  function submit(): void {
    setSent(true);
    if (name.trim() && password) mutate({ name, password });
  }

  function passwordFault(): string | false {
    if (sent && !password) return t('account.noPassword');
    return isRefused && t('account.wrongCredentials');
  }

  return (
    <AccountFormPage way="signIn">
      {takeover && <TakeoverDialog {...takeover} />}
      <Form busy={isPending} onSubmit={submit}>
        <Field
          label={t('account.name')}
          name="username"
          value={name}
          fault={sent && !name.trim() && t('name.missing')}
          maxLength={limits.nameLength}
          autoComplete="username"
          autoCapitalize="none"
          dir="auto"
          onChange={setName}
        />
        <PasswordField
          label={t('account.password')}
          value={password}
          fault={passwordFault()}
          onChange={setPassword}
        />
        <Button look="filled" type="submit" busy={isPending}>
          {t('account.signIn')}
        </Button>
        {isRefused && <small>{t('account.forgotten')}</small>}
        {codeOf(error) === 'forbidden' ? (
          <Alert text={t('account.banned')} />
        ) : (
          <AccountProblem error={error} except="unauthenticated" />
        )}
      </Form>
    </AccountFormPage>
  );
}
