import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../../platform/api/problems';
import { useSend } from '../../../play/use-game';
import { Button } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Dialog } from '../../../ui/dialog';
import { Problem } from '../../../ui/notices';

export function GiveUp({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const send = useSend(game);
  const [asking, setAsking] = useState(false);
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: () => send({ type: 'resign' }),
  });

  function close(): void {
    setAsking(false);
    reset();
  }

  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t('hashi.game.giveUp.button')}
      </Button>
      <Dialog title={t('hashi.game.giveUp.title')} open={asking} onClose={close}>
        <p>{t(game.daily ? 'hashi.game.giveUp.daily' : 'hashi.game.giveUp.text')}</p>
        <ButtonRow>
          <Button look="filled" onClick={close}>
            {t('resign.cancel')}
          </Button>
          <Button busy={isPending} onClick={() => mutate()}>
            {t(game.daily ? 'hashi.game.giveUp.button' : 'hashi.game.giveUp.confirm')}
          </Button>
        </ButtonRow>
        {error && <Problem code={codeOf(error)} />}
      </Dialog>
    </>
  );
}
