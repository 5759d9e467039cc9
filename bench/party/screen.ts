import type { PartyScreen } from '@reverse-hangman/shared/contracts/party';

interface LagMeter {
  guessed: (playerId: string, sentAt: number) => void;
  shown: (screen: PartyScreen) => void;
  /** For each guess: the milliseconds from its sending until the big screen showed it. */
  lags: number[];
}

/** In Reverse Hangman, every move changes its player's progress or status. */
export function meterLag(): LagMeter {
  const lags: number[] = [];
  const unshown = new Map<string, number>();
  const standings = new Map<string, string>();
  let number = 0;

  return {
    lags,
    guessed(playerId, sentAt) {
      if (!unshown.has(playerId)) unshown.set(playerId, sentAt);
    },
    shown(screen) {
      // Those guesses came too late for the word before.
      if (screen.number !== number) unshown.clear();
      number = screen.number;
      for (const { player, status, progress } of screen.players) {
        const [sentAt, standing] = [unshown.get(player.id), `${status} ${progress}`];
        if (standings.get(player.id) === standing) continue;
        standings.set(player.id, standing);
        if (sentAt !== undefined) lags.push(performance.now() - sentAt);
        unshown.delete(player.id);
      }
    },
  };
}
