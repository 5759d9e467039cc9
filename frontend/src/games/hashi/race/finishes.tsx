import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { finishText } from '../board/race/standing';
import { Spoken } from '../../../ui/spoken';

/** Tells a screen reader of each rival who is done, once. Mere progress is never read out. */
export function Finishes({ game }: { game: GameOf<'hashi'> }): ReactNode {
  const { t } = useTranslation();
  return (
    <Spoken role="log" aria-label={t('hashi.race.finishes')}>
      {game.view.racers.map(
        (racer, seat) =>
          (racer.status === 'solved' || racer.status === 'resigned') &&
          !game.yourSeats.includes(seat) && (
            <span key={seat}>{`${finishText(t, game, seat, racer)} `}</span>
          ),
      )}
    </Spoken>
  );
}
