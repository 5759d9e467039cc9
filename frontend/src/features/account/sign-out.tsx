import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Dialog } from '../../ui/dialog';
import { AccountProblem } from './account-problem';
import { findOnlineGame, OnlineGameAlert } from './online-game';

interface SignOutProps {
  onSignedOut: () => void;
  /** Goes beside the button. */
  children: ReactNode;
}

export function SignOut({ onSignedOut, children }: SignOutProps): ReactNode {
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
