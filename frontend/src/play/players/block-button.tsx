import type { Player } from '@reverse-hangman/shared/contracts/player';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/notices';
import { nameOf } from './names';

/** For wherever a player can pester, since a guest has no profile. It leads to the list of blocks. */
export function BlockButton({ player }: { player: Player }): ReactNode {
  const { t } = useTranslation();
  const { callAsPlayer } = useConnection();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      callAsPlayer((api) =>
        api('PUT /blocks/:id', { id: player.id, query: { name: player.name } }),
      ),
    onSuccess: () => navigate('/friends'),
  });

  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('friends.block')}
      </Button>
      <Dialog title={isolate(nameOf(t, player))} open={asking} onClose={close}>
        <p>{t('friends.blockText')}</p>
        <ButtonRow>
          <Button onClick={close}>{t('site.cancel')}</Button>
          <Button data-danger busy={isPending} onClick={() => mutate()}>
            {t('friends.block')}
          </Button>
        </ButtonRow>
        <Failure error={error} />
      </Dialog>
    </>
  );
}
