import type { Api } from '@reverse-hangman/shared/client/api';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../../platform/api/connection';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { currentRoom } from '../../play/open-games';
import { useSettling } from '../../play/tap-guard';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { AccountProblem } from './form-parts';
import { OnlineGameAlert, useOnlineGame } from './online-game';
import { hasBelongings, useTakeOver, type Takeover } from './takeover';

/** A room that holds nobody else would close, so the guest stays in it until the account is there. */
async function giveUpSeat(api: Api, code: string, guestId: string): Promise<void> {
  const { players, status } = await api('GET /rooms/:code', { code });
  if (status === 'lobby' && players.length > 1)
    await api('DELETE /rooms/:code/players/:playerId', { code, playerId: guestId });
}

/** Goes on as the account. Where another guest has games or lists, it stops short and gives both. */
export async function arrive(connection: Connection, account: Session): Promise<Takeover | null> {
  const { apiOf, session, waiting, switchTo } = connection;
  const guest = session.get() ?? waiting.get();
  if (guest?.player.guest && guest.player.id !== account.player.id) {
    const code = currentRoom.get();
    // If this fails, the room drops the absent guest in its own time.
    if (code) await giveUpSeat(apiOf(guest), code, guest.player.id).catch(() => undefined);
    if (await hasBelongings(connection, guest)) return { account, guest };
  }
  switchTo(account);
  return null;
}

/** The last step of signing in. It asks, since the guest may be somebody else on a shared device. */
export function TakeoverDialog(takeover: Takeover): ReactNode {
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
