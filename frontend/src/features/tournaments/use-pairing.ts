// A pairing takes a tab into its game once. Whoever then goes back to the table may stay there.
import type { Tournament } from '@reverse-hangman/shared/contracts/tournament';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useTimeout } from '../../platform/hooks';
import { callBack } from '../../platform/live/call-back';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';

/** The id of the tournament's game that this tab has last been in. */
export const enteredGame = storedValue<string>('sessionStorage', 'tournament-game');

interface Way {
  afterMs?: number;
  /** Whether the game takes this page's place in the history. */
  replace?: boolean;
}

/** Goes to the reader's new game, and until then gives its id. */
export function usePairing(
  { you, status }: Pick<Tournament, 'you' | 'status'>,
  { afterMs = 0, replace = false }: Way = {},
): string | null {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const entered = useStored(enteredGame);
  const gameId = you && you.gameId !== entered && status !== 'over' ? you.gameId : null;

  const tell = useEffectEvent(() => callBack(t('news.paired'), 'turn'));
  useEffect(() => {
    if (gameId) tell();
  }, [gameId]);

  function enter(): void {
    if (!gameId) return;
    enteredGame.set(gameId);
    void navigate(`/games/${gameId}`, { replace });
  }
  useTimeout(enter, gameId ? afterMs : null, gameId);
  return gameId;
}
