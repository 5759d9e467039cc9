import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { seatsOut } from '@reverse-hangman/shared/seats';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../platform/api/use-connection';
import { Button, ButtonRow } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Problem } from '../ui/notices';
import { currentRoom } from './open-games';
import { about, goesOnWithoutOne, needsYou, yourTeam } from './seats';
import { useStart } from './use-start-game';

/** For a player who is out or done. Their seat is given up, so that it holds up no rematch. */
export function Leave({ roomCode }: { roomCode: string | null }): ReactNode {
  const { t } = useTranslation();
  const player = usePlayer();
  const { start, starting, problem } = useStart(async (api, code: string | null) => {
    if (code !== null && player) {
      await api('DELETE /rooms/:code/players/:playerId', { code, playerId: player.id }).catch(
        (error: unknown) => {
          if (codeOf(error) !== 'not-found') throw error;
        },
      );
    }
    currentRoom.set(undefined);
    return '/';
  });
  return (
    <>
      <Button busy={starting} onClick={() => start(roomCode)}>
        {t('play.leave')}
      </Button>
      {problem && <Problem code={problem} />}
    </>
  );
}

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
  const text = game.challenge
    ? 'challenge.giveUp'
    : game.seats.length === 1
      ? 'resign.alone'
      : goesOnWithoutOne(game)
        ? 'resign.out'
        : 'resign.text';
  const rated = game.days === null ? 'resign.ranked' : 'slow.resign';
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t('resign.button')}
      </Button>
      <Dialog title={t('resign.title')} open={asking} onClose={close}>
        <p>{t(game.ranked ? rated : game.daily ? 'daily.giveUp' : text)}</p>
        {yourTeam(game).length > 1 && <p>{t('resign.team')}</p>}
        <ButtonRow>
          <Button look="filled" onClick={close}>
            {t('resign.cancel')}
          </Button>
          {game.yourSeats
            .filter((seat) => !seatsOut(game).includes(seat))
            .map((seat) => (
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
