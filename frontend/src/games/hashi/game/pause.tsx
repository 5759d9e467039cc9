import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { limits } from '@reverse-hangman/shared/limits';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeyDown } from '../../../platform/hooks';
import { isDealt } from '../../../play/challenges/board';
import { textPressed } from '../../../play/letters/typing';
import { useLiveGame } from '../../../play/online/use-live-game';
import { useSecondClickGuard } from '../../../play/tap-guard';
import { useSend } from '../../../play/use-game';
import { Button, ButtonRow } from '../../../ui/button';
import { Icon } from '../../../ui/icon';
import { Failure } from '../../../ui/notices';
import styles from './game.module.css';

type Game = GameOf<'hashi'>;

export const mayPause = (game: Game): boolean =>
  !isDealt(game) && (game.view.pauses ?? 0) < limits.hashiPauses;

const isPauseKey = (event: KeyboardEvent): boolean =>
  !event.repeat && textPressed(event).toLowerCase() === 'p';

interface Switch {
  flip: () => void;
  busy: boolean;
  error: Error | null;
}

/** If the move has been made already, by another tab or with a lost answer, the game is loaded anew. */
function useSwitch(game: Game, type: 'pause' | 'resume', first?: () => Promise<unknown>): Switch {
  const send = useSend(game, game.turn);
  const { mutate, isPending, error, reset } = useMutation({
    async mutationFn() {
      await first?.();
      await send({ type });
    },
  });
  useEffect(() => {
    if (!error) return undefined;
    addEventListener('online', reset);
    return () => removeEventListener('online', reset);
  }, [error, reset]);
  return {
    flip() {
      if (!isPending) mutate();
    },
    busy: isPending,
    error: error && codeOf(error) !== 'wrong-phase' ? error : null,
  };
}

interface PauseButtonProps {
  game: Game;
  /** Sends the bridges that the server does not have yet. */
  flush: () => Promise<unknown>;
}

export function PauseButton({ game, flush }: PauseButtonProps): ReactNode {
  const { t } = useTranslation();
  const { flip, busy, error } = useSwitch(game, 'pause', flush);
  useKeyDown((event) => {
    if (event.target instanceof SVGElement && isPauseKey(event)) flip();
  });
  return (
    <>
      <Button look="quiet" busy={busy} aria-keyshortcuts="P" onClick={flip}>
        {t('hashi.game.pause.button')}
      </Button>
      <Failure error={error} />
    </>
  );
}

function ResumeButton({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { flip, busy, error } = useSwitch(game, 'resume');
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  useKeyDown((event) => {
    if (event.target === button.current && isPauseKey(event)) flip();
  });
  return (
    <>
      <ButtonRow>
        <Button ref={button} look="filled" busy={busy} aria-keyshortcuts="P" onClick={flip}>
          {t('hashi.game.pause.resume')}
        </Button>
      </ButtonRow>
      <Failure error={error} />
    </>
  );
}

/** Takes the board's place. The view has no board to show. */
export function Paused({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const guard = useSecondClickGuard();
  useLiveGame(game);
  return (
    <>
      <div className={styles.paused}>
        <Icon name="pause" />
        <h2>{t('hashi.game.pause.title')}</h2>
        {game.yourSeats.length > 0 && <p>{t('hashi.game.pause.text')}</p>}
      </div>
      {/* Not where the board comes back, so that a double click builds no bridge. */}
      <div className={styles.side} onClickCapture={guard}>
        {game.yourSeats.length > 0 && <ResumeButton game={game} />}
      </div>
    </>
  );
}
