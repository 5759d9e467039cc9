import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/isolate';
import { useSettling } from '../../play/use-settling';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Dialog } from '../../ui/dialog';
import { AccountProblem } from './account-problem';
import { OnlineGameAlert, useOnlineGame } from './online-game';
import { useTakeOver, type Meeting } from './use-take-over';

/** The last step of signing in. It asks, since the guest may be somebody else on a shared device. */
export function TakeoverDialog(meeting: Meeting): ReactNode {
  const { t } = useTranslation();
  const { switchTo } = useConnection();
  const { mutate, isPending, error } = useTakeOver();
  const game = useOnlineGame(true);
  // It opens under the finger that has pressed "Sign in".
  const { isSettling } = useSettling(meeting.guest.player.id);
  const decline = (): void => switchTo(meeting.account);

  return (
    <Dialog title={t('account.takeover.title')} open onClose={decline}>
      <p>{t('account.takeover.text', { name: isolate(meeting.guest.player.name) })}</p>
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
          onClick={() => mutate(meeting)}
        >
          {t('account.takeover.accept')}
        </Button>
      </ButtonRow>
      <AccountProblem error={error} />
    </Dialog>
  );
}
