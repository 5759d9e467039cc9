import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { ButtonRow } from '../ui/button-row';
import { Dialog } from '../ui/dialog';
import { about, goesOnWithoutOne, needsYou, yourTeam } from './seats';

interface ResignProps {
  game: Game;
  onResign: (seat: Seat) => void;
}

/** Asks first, and on a shared device asks who. Who only watches has nothing to give up. */
export function Resign({ game, onResign }: ResignProps): ReactNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);

  if (!needsYou(game)) return <small>{t('play.watching')}</small>;
  const text =
    game.seats.length === 1
      ? 'resign.alone'
      : goesOnWithoutOne(game)
        ? 'resign.out'
        : 'resign.text';
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t('resign.button')}
      </Button>
      <Dialog title={t('resign.title')} open={asking} onClose={close}>
        <p>{t(game.ranked ? 'resign.ranked' : game.daily ? 'daily.giveUp' : text)}</p>
        {yourTeam(game).length > 1 && <p>{t('resign.team')}</p>}
        <ButtonRow>
          <Button look="filled" onClick={close}>
            {t('resign.cancel')}
          </Button>
          {game.yourSeats.map((seat) => (
            <Button
              key={seat}
              data-seat={seat}
              onClick={() => {
                close();
                onResign(seat);
              }}
            >
              {t('resign.confirm', about(t, game, seat))}
            </Button>
          ))}
        </ButtonRow>
      </Dialog>
    </>
  );
}
