import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ResultToShare } from '../../../play/result-to-share';
import { Button, ButtonRow } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { boardLink } from '../number';
import { raceResultText } from './result-text';

/** For who took part in a race that is over. */
export function ShareResult({ game }: { game: GameOf<'hashi'> }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { view, result } = game;
  const [seat] = game.yourSeats;
  if (seat === undefined || result?.reason === 'called-off') return null;

  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('hashi.race.share.button')}
      </Button>
      <Dialog title={t('daily.share.label')} open={open} onClose={close}>
        <ResultToShare
          text={raceResultText(t, view, seat, boardLink(view))}
          note={t('hashi.race.share.note')}
        />
        <ButtonRow>
          <Button onClick={close}>{t('site.close')}</Button>
        </ButtonRow>
      </Dialog>
    </>
  );
}
